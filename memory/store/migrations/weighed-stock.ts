import { addColumn, changeRows, dropColumn, renameColumn, type Migration } from './steps.js';

/** The menu's count of something that is sold by weight may be a fraction. */
export const weighedStock: Migration = {
  name: 'WeighedStock',
  steps: [
    addColumn('stock', 'weighedCell real?'),
    changeRows('UPDATE continuum_stock SET weighedCell = cell'),
    dropColumn('stock', 'cell'),
    renameColumn('stock', 'weighedCell', 'cell'),
  ],
};
