import { addColumn, type Migration } from './steps.js';

export const memoryChoices: Migration = {
  name: 'MemoryChoices',
  steps: [addColumn('memory', 'choices json?'), addColumn('memory', 'answers whole')],
};
