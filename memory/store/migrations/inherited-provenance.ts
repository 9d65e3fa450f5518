import { addColumn, type Migration } from './steps.js';

export const inheritedProvenance: Migration = {
  name: 'InheritedProvenance',
  steps: [addColumn('parcel', 'provenance json?')],
};
