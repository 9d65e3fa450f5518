/** The owner's commands, each with its Thai name. */
const THAI_NAMES = {
  pair: 'จับคู่',
  approve: 'อนุมัติ',
  reject: 'ปฏิเสธ',
  reply: 'ตอบ',
  hold: 'คุยเอง',
  release: 'คืนบอท',
  orders: 'ออเดอร์',
  ready: 'เสร็จ',
  paid: 'จ่ายแล้ว',
  method: 'วิธีจ่าย',
  done: 'ส่งมอบ',
  undo: 'ย้อน',
  adjust: 'ปรับยอด',
  today: 'สรุปยอด',
  prep: 'เตรียมของ',
  find: 'ค้นหา',
  order: 'สั่ง',
  edit: 'แก้',
  clear: 'เคลียร์',
  cancel: 'ยกเลิก',
  soldout: 'หมด',
  restock: 'เติม',
  busy: 'ยุ่ง',
  close: 'ปิดร้าน',
  open: 'เปิดร้าน',
  pause: 'พักบอท',
  resume: 'เปิดบอท',
  why: 'ทำไม',
  desk: 'จัดการร้าน',
  language: 'ภาษา',
  help: 'ช่วยเหลือ',
  review: 'ทบทวน',
  memory: 'ความจำ',
  forget: 'ลืม',
  keep: 'เก็บคำตอบ',
  block: 'บล็อก',
  unblock: 'เลิกบล็อก',
  invite: 'เชิญ',
  pairings: 'ทีม',
  revoke: 'ถอนสิทธิ์',
} as const;

export type CommandName = keyof typeof THAI_NAMES;

/** Staff work orders. They neither see memory nor decide who else may. */
export const OWNER_ONLY: ReadonlySet<CommandName> = new Set([
  'review',
  'memory',
  'forget',
  'keep',
  'block',
  'unblock',
  'invite',
  'pairings',
  'revoke',
]);

export interface Command {
  readonly name: CommandName;
  readonly argument: string;
}

const SPELLINGS = (Object.keys(THAI_NAMES) as CommandName[])
  .flatMap((name) => [name, THAI_NAMES[name]].map((spelling) => ({ name, spelling })))
  .sort((a, b) => b.spelling.length - a.spelling.length);

/** Thai is typed without spaces, so an argument may follow the name directly: `/หมดบราวนี่`, `/ready12`. */
export function parseCommand(text: string): Command | undefined {
  const line = /^\s*[/／]\s*(.*)$/s.exec(text)?.[1];
  if (!line) return undefined;
  const lower = line.toLowerCase();
  const found = SPELLINGS.find(({ spelling }) => lower.startsWith(spelling));
  if (!found) return undefined;
  const rest = line.slice(found.spelling.length);
  return found.spelling === found.name && /^[a-z]/i.test(rest)
    ? undefined
    : { name: found.name, argument: rest.trim() };
}

export function thaiName(name: CommandName): string {
  return THAI_NAMES[name];
}

/** Splits `#12 out of prawns` into its number and the rest. */
export function leadingNumber(argument: string): { number?: number; rest: string } {
  const match = /^#?([0-9๐-๙]{1,9})(?:\s+|$)/.exec(argument);
  if (!match?.[1]) return { rest: argument };
  const digits = match[1].replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - '๐'.charCodeAt(0)));
  return { number: Number(digits), rest: argument.slice(match[0].length) };
}
