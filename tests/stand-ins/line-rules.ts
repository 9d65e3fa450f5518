import { nodesIn, type Json, type Seen } from './channel.js';

const segmenter = new Intl.Segmenter();
const graphemes = (text = '') => [...segmenter.segment(text)].length;
const bytes = (value: Json) => Buffer.byteLength(JSON.stringify(value));
const isHttps = (url: Json) => typeof url === 'string' && url.startsWith('https://') && url.length <= 2000;

/** Each of LINE's documented limits that a reply's or push's messages break. */
export function brokenRules(messages: Json): string[] {
  const broken: string[] = [];
  const must = (holds: unknown, rule: string) => holds || broken.push(rule);
  const checkAction = (action: Json, maxLabel: number) => {
    must(action?.label && graphemes(action.label) <= maxLabel, `a label has 1 to ${maxLabel} characters`);
    if (action?.type === 'clipboard') must(action.clipboardText?.length <= 1000, 'there is text to copy');
    if (action?.type === 'datetimepicker') must(action.data && action.mode, 'a picker has data and a mode');
    if (['location', 'cameraRoll'].includes(action?.type)) must(maxLabel === 20, 'only a quick reply opens the device');
    if (action?.type === 'postback') must(action.data && action.data.length <= 300, 'data has 1 to 300 characters');
    if (action?.type === 'uri') must(/^(https?|line|tel):/.test(action.uri), 'a uri has a known scheme');
    must(graphemes(action?.displayText ?? action?.text) <= 300, 'what a tap says has at most 300 characters');
  };

  if (!Array.isArray(messages) || messages.length < 1 || messages.length > 5) return ['a call has 1 to 5 messages'];
  for (const message of messages) {
    const { type, text, altText, contents, quickReply } = message;
    must(['text', 'image', 'flex', 'sticker', 'location'].includes(type), 'the message type is known');
    if (type === 'text') must(text?.trim() && text.length <= 5000 && text.isWellFormed(), 'a text has 1 to 5000 units');
    if (type === 'image') must(isHttps(message.originalContentUrl) && isHttps(message.previewImageUrl), 'https images');
    if (type === 'flex') {
      must(altText && altText.length <= 1500, 'altText has 1 to 1500 units');
      must(bytes(contents) <= 50_000, 'a carousel is at most 50 KB');
    }
    for (const node of nodesIn(contents)) {
      if (node.type === 'carousel') must(node.contents.length >= 1 && node.contents.length <= 12, '1 to 12 bubbles');
      if (node.type === 'bubble') must(bytes(node) <= 30_000, 'a bubble is at most 30 KB');
      if (node.type === 'bubble') must(node.header ?? node.hero ?? node.body ?? node.footer, 'a bubble has a block');
      if (node.type === 'text') must(node.text, 'a Flex text is not empty');
      if (node.type === 'image') must(isHttps(node.url), 'https images');
      if (node.type === 'button') checkAction(node.action, 40);
    }
    if (quickReply) must(quickReply.items.length >= 1 && quickReply.items.length <= 13, '1 to 13 quick replies');
    for (const item of quickReply?.items ?? []) checkAction(item.action, 20);
  }
  return broken;
}

/** Each of LINE's documented limits that a rich menu breaks. */
export function brokenMenuRules({ size, selected, name, chatBarText, areas = [] }: Json): string[] {
  const rules = {
    'the width is 800 to 2500': size?.width >= 800 && size.width <= 2500,
    'the height is at least 250, and the ratio at least 1.45': size?.height >= 250 && size.width / size.height >= 1.45,
    'selected is given': typeof selected === 'boolean',
    'the name has 1 to 300 characters': name && name.length <= 300,
    'the chat bar has 1 to 14 characters': chatBarText && graphemes(chatBarText) <= 14,
    'there are at most 20 areas': areas.length <= 20,
    'bounds are whole numbers within the picture': areas.every(
      ({ bounds: { x, y, width, height } }: Json) =>
        [x, y, width, height].every((n) => Number.isInteger(n) && n >= 0) &&
        x + width <= size?.width &&
        y + height <= size?.height,
    ),
    'a label has at most 20 characters': areas.every(({ action }: Json) => graphemes(action.label) <= 20),
    'a postback has data': areas.every(({ action }: Json) => action.type !== 'postback' || action.data?.length <= 300),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

export function asSeen(message: Json): Seen<Json> {
  const nodes = nodesIn(message);
  return {
    text: nodes.flatMap((node) => (node.type === 'text' ? [node.text] : [])).join('\n'),
    buttons: nodes.flatMap(({ action }) => (action ? [{ label: action.label, action }] : [])),
    images: nodes.flatMap((node) => (node.type === 'image' ? [node.originalContentUrl ?? node.url] : [])),
  };
}
