import type { ComponentType } from 'preact';
import type { DeskView } from '../../desk-contract.js';
import type { IconName } from '../parts/icon.js';
import type { InEachLanguage } from '../wording/language.js';

/** One page of the desk. Each is listed in tabs.ts. */
export interface Tab {
  readonly id: string;
  readonly icon: IconName;
  readonly title: InEachLanguage<string>;
  /** Makes it a row on another tab, in place of a button in the bar, which has room for six. */
  readonly under?: { readonly tab: string; readonly hint: InEachLanguage<string> };
  readonly isForOwners?: boolean;
  readonly Panel: ComponentType;
  /** How much on it waits for this person. */
  readonly waiting?: (view: DeskView) => number;
}
