// What goes to dsh's log, for the user.
import { quote } from './note.js';

/** @import { Logger } from '@deepseek-ai/cordis' */
/** @import { Engine } from '../lib/api.js' */

const POLL_MS = 1000;
const MOST_REMEMBERED = 256;

const TROUBLE = ['root-lost', 'degraded', 'failed', 'warning', 'bad-registry'];
const NEWS = ['waiting', 'first-grant', 'moved-out', 'temp-inside'];

/**
 * Gives a function that logs each fault once, though every call may meet it again.
 * @param {Logger} logger
 */
export function warner(logger) {
  const seen = new Set();
  return (/** @type {unknown} */ problem) => {
    const { code, message = String(problem) } = Object(problem);
    if (code === 'DSH_STOPPED' || seen.has(message)) return; // the first is from unloading
    if (seen.size === MOST_REMEMBERED) seen.clear();
    seen.add(message);
    logger.warn('%s', message);
  };
}

/**
 * Takes every event, so that none piles up.
 * @param {Engine} engine
 * @param {Logger} logger
 */
export async function logEvents(engine, logger) {
  for await (const { type, root, path, message, remedy } of engine.events({ pollMs: POLL_MS })) {
    const level = TROUBLE.includes(type) ? 'warn' : NEWS.includes(type) ? 'info' : undefined;
    if (level) logger[level]('%s in %s: %s %s', quote(path || '.'), quote(root), message, remedy);
  }
}
