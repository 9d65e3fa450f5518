/** What one customer writes before another takes their place. Every bot gets the same words. */
export type Visit = (customer: number) => readonly string[];

const ORDER = ['two lattes please', 'iced', 'yes'];

/** None is an exact reply or an order, so each waits for the sentence encoder. */
const QUESTIONS = [
  'is there somewhere I could leave the car',
  'could I get online while I am there',
  'would my dog be welcome inside',
  'ขับรถไปมีที่ให้จอดหรือเปล่า',
  'พาน้องหมาไปนั่งด้วยได้หรือเปล่า',
];

export const VISITS = {
  /** Every ninth turn is a new customer, and every third places an order. */
  regulars: () => [...ORDER, ...ORDER, ...ORDER],
  /** Every third turn is a new customer, and every third places an order. */
  newcomers: () => ORDER,
  /** A fifth of the messages need the encoder. */
  mixed: (customer) => [QUESTIONS[customer % QUESTIONS.length]!, ...ORDER, 'thanks'],
} satisfies Record<string, Visit>;
