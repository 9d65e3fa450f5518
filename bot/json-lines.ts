import { readFile } from 'node:fs/promises';
import type { ZodType } from 'zod';

/** Reads one value from each line that is not blank. An error names the file, the line and the cause. */
export async function readJsonLines<T>(path: string, schema: ZodType<T>): Promise<T[]> {
  const bytes = await readFile(path).catch((cause: Error) => {
    throw new Error(`Cannot read ${path}: ${cause.message}`, { cause });
  });
  const lines = new TextDecoder().decode(bytes).split('\n');
  return lines.flatMap((line, index) => (line.trim() ? [parseLine(line, schema, `${path}, line ${index + 1}`)] : []));
}

function parseLine<T>(line: string, schema: ZodType<T>, place: string): T {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    // The parser's own message quotes the line, which may be a customer's words.
    throw new Error(`${place}: not valid JSON. Write one complete JSON value on each line.`, { cause });
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join('.')}": ${message}` : message,
  );
  throw new Error(`${place}: ${problems.join('; ')}`);
}
