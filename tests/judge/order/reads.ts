import { expect } from 'chai';
import type { Vocabulary } from '../../../judge/vocabulary.js';
import { converse, notedSummary, summary } from './shops.js';

/** Each row is a conversation, its messages split by " / ", and the draft that it must leave. */
export function reads(title: string, shop: Vocabulary, rows: Record<string, string>) {
  describe(title, () => {
    for (const [messages, draft] of Object.entries(rows)) {
      it(messages, () => expect(summary(converse(shop, ...messages.split(' / ')))).to.equal(draft));
    }
  });
}

/** The same, with each line's note in braces, and after " + " the notes on the whole order. */
export function notes(title: string, shop: Vocabulary, rows: Record<string, string>) {
  describe(title, () => {
    for (const [messages, draft] of Object.entries(rows)) {
      it(messages.replaceAll('\n', ' ⏎ '), () => {
        const reading = converse(shop, ...messages.split(' / '));
        expect([notedSummary(reading), ...(reading?.notes ?? [])].join(' + ')).to.equal(draft);
      });
    }
  });
}

/** Each row is a conversation, and the lines that its question must offer. */
export function asks(title: string, shop: Vocabulary, rows: Record<string, string[]>) {
  describe(title, () => {
    for (const [messages, offers] of Object.entries(rows)) {
      it(messages, () => {
        const readings = converse(shop, ...messages.split(' / '))?.ambiguity?.readings;
        expect(readings?.map(({ line }) => summary({ lines: [line] }))).to.eql(offers);
      });
    }
  });
}
