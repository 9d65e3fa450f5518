import { createTable, type Migration } from './steps.js';

export const unansweredQuestions: Migration = {
  name: 'UnansweredQuestions',
  steps: [
    createTable('unanswered', 'id id!, text text, dish text?, at time, personId id?, messageId word?', [
      'at',
      'personId',
    ]),
  ],
};
