/** LINE does not say who tapped in a group, so a button there carries the member whom it was offered to. */

export const MAX_POSTBACK_LENGTH = 300;

export function postbackData(value: string, member: string | undefined): string {
  const data = member === undefined ? value : `~${member}~${value}`;
  return data.length <= MAX_POSTBACK_LENGTH ? data : value;
}

export function readPostback(data: string): { readonly value: string; readonly member?: string } {
  const [, member, value = data] = /^~([^~]{1,100})~(.*)$/s.exec(data) ?? [];
  return { value, member };
}
