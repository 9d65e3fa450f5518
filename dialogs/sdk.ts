// The package's index also loads its prompts' recognizers, which cost 0.4 s and 40 MB and which nothing here uses.
export { DialogContext } from 'botbuilder-dialogs/lib/dialogContext.js';
export { Dialog, type DialogTurnResult } from 'botbuilder-dialogs/lib/dialog.js';
export { DialogSet } from 'botbuilder-dialogs/lib/dialogSet.js';
