// The package's entry. api.d.ts documents it.
import { obtain, sized, takeEvent } from './calls.js';
import { Engine } from './engine.js';
import { briefCalls, longCalls } from './lanes.js';
import { native } from './native.js';
import { nativeOptions, text } from './options.js';

/** @import * as api from './api.js' */

export { ReconcileError } from './error.js';
export { commandPath } from './files.js';
export { checkWrite, resolveScope, withTool } from './scope.js';

/** @type {typeof api.start} */
export async function start(options = {}) {
  const given = sized('options', nativeOptions(options));
  const handle = await briefCalls.run(() => obtain(native().start, given));
  return new Engine(handle, (options.mode ?? 'watch') === 'watch');
}

/** @type {typeof api.explain} */
export async function explain(path, options) {
  const given = sized('options', nativeOptions(options));
  return takeEvent(await longCalls.run(() => obtain(native().explain, given, text(path, 'path'))));
}

/** @type {typeof api.version} */
export const version = () => native().version();
