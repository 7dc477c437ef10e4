// The write check. The library decides; this only tells it which tools the caller is inside.
import { AsyncLocalStorage } from 'node:async_hooks';
import { attempt, obtain, readList, sized } from './calls.js';
import { briefCalls } from './lanes.js';
import { native } from './native.js';
import { convert, flag, sandboxMode, text } from './options.js';

/** @import * as api from './api.js' */

/** @type {AsyncLocalStorage<readonly string[]>} */
const enclosing = new AsyncLocalStorage();

/**
 * Runs `work` inside these tools, as well as those that it is inside already.
 * @template T
 * @param {readonly string[]} tools
 * @param {() => T} work
 */
export const withTools = (tools, work) =>
  enclosing.run([...new Set([...(enclosing.getStore() ?? []), ...tools])], work);

/** @type {typeof api.withTool} */
export const withTool = (tool, work) => withTools([text(tool, 'tool')], work);

/**
 * What JSON would drop, such as a Map's entries, becomes a malformed table, which caps every call.
 * @param {unknown} caps
 */
function capsAsJson(caps) {
  const plain = Object.prototype.toString.call(caps) === '[object Object]';
  return JSON.stringify(plain ? caps : null, (name, value) =>
    name === '' || typeof value === 'string' ? value : null);
}

const WORKSPACE = {
  primary: text, mode: sandboxMode, caps: capsAsJson,
  stateDir: text, registry: text, followDsh: flag,
};

/** @param {unknown} scope */
const readScope = (scope) => native().koffi.decode(scope, native().structs.scope);

/**
 * Resolves the scope of each enclosing tool in turn, and lends the innermost to `work`.
 * @template T
 * @param {api.Workspace} workspace
 * @param {(scope: unknown) => Promise<T>} work
 */
async function inScope(workspace, work) {
  const tools = enclosing.getStore() ?? [null];
  const { primary, mode, caps, stateDir, registry, followDsh } = convert(workspace, WORKSPACE);
  const source = sized('registry', { stateDir, file: registry, ofDsh: followDsh });
  sandboxMode(workspace.mode, 'mode'); // no mode is a safe guess
  return briefCalls.run(async () => {
    const members = await obtain(native().members, source, text(primary, 'primary'));
    let scope = null;
    try {
      for (const tool of tools) {
        const callerCapped = scope !== null && readScope(scope).capped;
        const call = sized('call', { mode, tool, callerCapped, caps });
        const inner = await obtain(native().resolveScope, primary, members, call);
        native().freeScope(scope);
        scope = inner;
      }
      return await work(scope);
    } finally {
      native().freeScope(scope);
      native().freeMembers(members);
    }
  });
}

/** @type {typeof api.checkWrite} */
export const checkWrite = (path, workspace) =>
  inScope(workspace, (scope) => attempt(native().checkWrite, scope, text(path, 'path')));

/** @type {typeof api.resolveScope} */
export const resolveScope = (workspace) => inScope(workspace, async (scope) => {
  /** @param {unknown} list */
  const strings = (list) => readList(list, (pointer) => native().koffi.decode.string(pointer));
  const { capped, primary, writableRoots, deniedRoots, cappedTools, sid, problem } =
    readScope(scope);
  return {
    capped, primary, sid, problem,
    writableRoots: strings(writableRoots),
    deniedRoots: strings(deniedRoots),
    cappedTools: strings(cappedTools),
  };
});
