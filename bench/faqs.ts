// What a large FAQ costs the event loop, in CPU time: npx tsx bench/faqs.ts [ROWS]
import { type Encoder, toUnitLength } from '../judge/meaning/encoder.js';
import { Faqs } from '../judge/meaning/faqs.js';

const size = Number(process.argv[2] ?? 5000);
const rows = Array.from({ length: size }, (_, at) => ({
  id: `row-${at}`,
  questions: [`สินค้ารุ่น ${at} รับประกันกี่ปี`, `how long is the warranty on model ${at}`],
  answers: [`รุ่น ${at} รับประกัน ${1 + (at % 5)} ปี ส่งซ่อมได้ที่ร้านทุกวันค่ะ`],
}));

/** A stand-in: the real one works in another process. */
const vector = toUnitLength(Float32Array.from({ length: 384 }, Math.random));
const encode = () => new Promise<Float32Array>((resolve) => setImmediate(resolve, vector.slice()));
const encoder: Encoder = { isStandard: true, encode, encodeWhenIdle: encode };

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

async function measure<Result>(name: string, work: () => Result | Promise<Result>) {
  const start = cpuMs();
  let [last, longest, isDone] = [start, 0, false];
  const lap = () => {
    longest = Math.max(longest, cpuMs() - last);
    last = cpuMs();
    if (!isDone) setImmediate(lap);
  };
  setImmediate(lap);
  const result = await work();
  isDone = true;
  lap();
  console.log(`${name}: ${(cpuMs() - start).toFixed(0)} ms, longest pause ${longest.toFixed(0)} ms`);
  return result;
}

new Faqs(rows.slice(0, 1));
const first = await measure('first reading', () => Faqs.prepare(rows, { encoder }));
await measure('taking in the vectors', () => first.encoded());
const earlier = [first];
await measure('saving the file again', () => Faqs.prepare(rows, { encoder, earlier }));
const kept = { id: 'kept', questions: ['มีที่จอดรถไหม'], answers: ['มีค่ะ'] };
await measure('keeping one answer', () => new Faqs([...rows, kept], { encoder, earlier }));
for (const time of ['first', 'second', 'third'])
  await measure(`the ${time} message`, () => first.match('is model 77 under warranty', vector));
