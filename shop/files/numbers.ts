/** Thai and full-width digits as 0 to 9. Both runs start at a multiple of 16. */
export function arabicDigits(text: string): string {
  return text.replace(/[๐-๙０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

const DECIMAL = /^(\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d+))?$/;

/** A number without sign that needs at most `places` decimals. Commas may only part thousands. */
export function parseDecimal(text: string, places: number): number | undefined {
  const [, whole, fraction = ''] = DECIMAL.exec(arabicDigits(text)) ?? [];
  if (whole === undefined || /[1-9]/.test(fraction.slice(places))) return undefined;
  // In much of the world 1.200 is twelve hundred.
  if (fraction.length === 3 && places < 3) return undefined;
  return Number(`${whole.replaceAll(',', '')}.${fraction}`);
}
