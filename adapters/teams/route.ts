import type { Activity, ConversationReference } from 'botbuilder';
import type { Route } from '../../memory/messages.js';

export function isGroup({ conversation }: Activity): boolean {
  return conversation.isGroup === true || ['groupChat', 'channel'].includes(conversation.conversationType);
}

/** The conversation reference, without names or anything else that differs from message to message. */
export function routeOf(activity: Activity): Route {
  const { channelId, serviceUrl, conversation, recipient, from } = activity;
  return {
    channelId,
    serviceUrl,
    conversation: { id: conversation.id, ...(conversation.tenantId && { tenantId: conversation.tenantId }) },
    ...(recipient?.id && { bot: { id: recipient.id } }),
    ...(!isGroup(activity) && { user: { id: from.id } }),
  };
}

export function referenceOf(route: Route): Partial<ConversationReference> {
  return route as Partial<ConversationReference>;
}
