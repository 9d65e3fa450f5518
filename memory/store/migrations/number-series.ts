import { changeRows, createTable, type Migration } from './steps.js';

export const numberSeries: Migration = {
  name: 'NumberSeries',
  steps: [
    createTable('number', 'value serial!'),
    changeRows(
      "INSERT INTO continuum_number (value) SELECT value FROM continuum_counter WHERE id = 'number' AND value > 0",
    ),
    changeRows("DELETE FROM continuum_counter WHERE id = 'number'"),
  ],
};
