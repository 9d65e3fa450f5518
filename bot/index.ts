export { LineAdapter, type LineAdapterSettings } from '../adapters/line/adapter.js';
export type { ModelUsage } from '../memory/model-usage.js';
export { entities, type Entity } from '../memory/store/entities.js';
export { ShopError } from '../shop/load.js';
export { defineTool, type Tool, type ToolCall, type ToolResult, type ToolTrigger } from '../shop/tool.js';
export type { Clock } from '../turn/context.js';
export type { Logger } from '../turn/log.js';
export type { Completion, LanguageModel, Prompt, RemoteJudge } from '../turn/models.js';
export { createContinuum, type Continuum, type ContinuumOptions } from './continuum.js';
