// An instance of koffi that is ours alone. Its default stack for asynchronous calls is 128 KiB,
// which two of Windows' longest paths fill, and the host's instance may be past changing that.
import { createRequire } from 'node:module';

const STACK_SIZE = 1024 * 1024;

const require = createRequire(import.meta.url);

/** Takes koffi's modules, its addon too, out of the cache, and returns them. */
function uncache() {
  const modules = Object.entries(require.cache)
    .filter(([path]) => /[\\/]koffi(-\w+-\w+)?[\\/]/.test(path));
  for (const [path] of modules) delete require.cache[path];
  return Object.fromEntries(modules);
}

export function loadKoffi() {
  const ofHost = uncache();
  try {
    /** @type {typeof import('koffi')} */
    const koffi = require('koffi');
    koffi.config({ async_stack_size: STACK_SIZE });
    return koffi;
  } finally {
    uncache();
    Object.assign(require.cache, ofHost);
  }
}
