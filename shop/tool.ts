import type { ZodType } from 'zod';
import type { Line } from '../judge/line.js';
import type { Language } from '../judge/vocabulary.js';

/** What set a tool off: a customer's message, or an order that was placed. */
export type ToolTrigger =
  | { readonly kind: 'message'; readonly text: string }
  | {
      readonly kind: 'order';
      readonly order: {
        readonly number: number;
        readonly lines: readonly Line[];
        /** In baht or the like. */
        readonly total: number;
        readonly due?: string;
        readonly recipient?: string;
        readonly address?: string;
        readonly notes: readonly string[];
      };
    };

export interface ToolCall {
  readonly customer: { readonly channel: string; readonly id: string };
  readonly language: Language;
  /** A tool may run again after a crash. This stays the same when it does: use it to act once. */
  readonly key: string;
  /** Aborted at the deadline. */
  readonly signal: AbortSignal;
}

export interface ToolResult {
  /** Said to the customer, as plain text. */
  readonly reply?: string;
  /** Weak evidence for memory, by `option:ID` or `item:ID`. */
  readonly preferences?: readonly { readonly subject: string; readonly polarity: 'prefer' | 'avoid' }[];
}

/** Something that a host lets Continuum do, under `mandate.tools.NAME` in shop.yaml. */
export interface Tool<Input = unknown> {
  readonly name: string;
  /** Change it when the tool's results come to mean something else: what was learnt through it falls into doubt. */
  readonly fingerprint: string;
  /** Ways in which customers ask for it. */
  readonly phrases?: readonly string[];
  /** Also run it for each order that is placed. */
  readonly onOrder?: boolean;
  /** Checks what `read` gives, and again what comes back from storage. Must be JSON. */
  readonly input: ZodType<Input>;
  read(trigger: ToolTrigger): unknown;
  /** What a Mandate entry's `up_to` is compared with. */
  size?(input: Input): number;
  run(input: Input, call: ToolCall): Promise<ToolResult>;
}

/** Infers the input's type from its schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** A tool's phrases reach the judge as an FAQ with this prefix on its id. */
export const TOOL_FAQ_PREFIX = 'tool/';
