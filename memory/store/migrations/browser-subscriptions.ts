import { addColumn, type Migration } from './steps.js';

export const browserSubscriptions: Migration = {
  name: 'BrowserSubscriptions',
  steps: [addColumn('token', 'subscription json?')],
};
