import { createRequire } from 'node:module';
import type * as PlaceList from 'thai-address-universal';

// The list loads only through a promise. Its CommonJS build needs no I/O to keep it, so it is ready before any message.
const list = createRequire(import.meta.url)('thai-address-universal') as typeof PlaceList;
let names: ReadonlySet<string> = new Set();
void list.preload().then(() => {
  const rows = list.getDatabase();
  names = new Set(rows.flatMap((row) => [row.sub_district, row.district, row.province, row.postal_code]));
});

/** Whether a word is one of Thailand's subdistricts, districts, provinces or postcodes. */
export function isListedPlace(word: string): boolean {
  return names.has(word);
}
