export { readTaste } from './read.js';
export { TASTE_LIMITS, type Taste, type TasteEntry, type TasteProblem } from './taste.js';
export { asWritten, writeTaste } from './write.js';
