/** A regular expression in which line breaks only lay the source out. */
export function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source.replace(/\n\s*/g, ''), flags);
}

/** A pattern for plain text: Thai alternatives match anywhere, English ones as whole words. */
export function either(thai: string, english: string, flags = ''): RegExp {
  return pattern(String.raw`${thai}|\b(?:${english})\b`, flags);
}
