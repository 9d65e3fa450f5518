export const THAI: Readonly<Record<string, string>> = {};
