// Ends the engines that are still running when their process or worker ends.
import { native } from './native.js';

/** @type {Set<unknown>} */
const running = new Set();

/** process.exit() waits for libuv's pool, so the calls there must be released. */
function stopAll() {
  for (const engine of running) native().stop(engine);
}

/**
 * No JavaScript runs in a worker that is terminated, but Node-API's hooks do, once the calls on
 * the pool have returned.
 * @param {'add' | 'remove'} verb
 * @param {unknown} engine
 */
function cleanupHook(verb, engine) {
  const { koffi, freeAddress } = native();
  const call = koffi.load(null).func(`int napi_${verb}_env_cleanup_hook(void *, void *, void *)`);
  call(koffi.node.env, freeAddress, engine);
}

/** @param {unknown} engine */
export function endWithThread(engine) {
  cleanupHook('add', engine);
  if (running.size === 0) process.on('exit', stopAll);
  running.add(engine);
}

/** @param {unknown} engine */
export function forget(engine) {
  cleanupHook('remove', engine);
  running.delete(engine);
  if (running.size === 0) process.off('exit', stopAll);
}
