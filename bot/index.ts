export { LineAdapter, type LineAdapterSettings } from '../adapters/line/adapter.js';
export type { Clock } from '../memory/context.js';
export type { Completion, LanguageModel, ModelUsage, Prompt, RemoteJudge } from '../memory/models.js';
export { ShopError } from '../shop/load.js';
export { defineTool, type Tool, type ToolCall, type ToolResult, type ToolTrigger } from '../shop/tool.js';
export { createContinuum, type Continuum, type ContinuumOptions } from './continuum.js';
export type { Logger } from './log.js';
