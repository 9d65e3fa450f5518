// Loaded into a bot's process. Each request is answered with what the process has used since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 10 });
let before = process.cpuUsage();

process.on('message', () => {
  const { user, system } = process.cpuUsage(before);
  process.send({ cpuMs: (user + system) / 1000, worstDelayMs: delays.max / 1e6 });
  before = process.cpuUsage();
  delays.reset();
  delays.enable();
});
process.channel?.unref();
