import { randomUUID } from 'node:crypto';

/** Posts a Bot Framework message whose replies come back in the response. */
export async function post(url: string, from: string, text: string) {
  const envelope = { channelId: 'test', conversation: { id: from }, from: { id: from, name: from } };
  const activity = { type: 'message', id: randomUUID(), deliveryMode: 'expectReplies', ...envelope, text };
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/messages`, { method: 'POST', headers, body: JSON.stringify(activity) });
  return { status: response.status, body: await response.text() };
}
