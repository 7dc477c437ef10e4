// What the plugin reads of dsh.

/** @import { Context } from '@deepseek-ai/cordis' */
/** @import { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools' */
/** @import {} from '@deepseek-ai/dsh-sandbox-policy' */

/**
 * The multi-root plugin's answer. Its early releases have only `additionalRoots`, all writable.
 * @typedef {{ writableRoots?: string[], additionalRoots?: string[] }} MultiRootScope
 */

/**
 * The roots that the call may write. They are asked for each time, since they can change.
 * @param {Context} ctx
 * @param {ToolExecution} exec
 */
export function writableRoots(ctx, { agent }) {
  const policy = ctx.sandboxPolicy.resolve(agent ? { session: agent.session } : {});
  if (policy.mode === 'read-only') return [];
  /** @type {MultiRootScope | undefined} */
  const scope = ctx.get('multiRootScope')?.resolve(policy);
  const others = scope?.writableRoots ?? scope?.additionalRoots ?? [];
  return [...new Set([policy.workspaceRoot, ...others])];
}

/**
 * A command that exits with an error is, to dsh, a call that succeeded. FS_SANDBOX_DENIED comes
 * from a check of the path, which no repair can change.
 * @param {ToolExecutionResult} result
 */
export function hasFailed(result) {
  if (result.isError) return result.error.info?.code !== 'FS_SANDBOX_DENIED';
  const exitCode = /** @type {{ exitCode?: unknown } | null} */ (result.value)?.exitCode;
  return typeof exitCode === 'number' && exitCode !== 0;
}

/**
 * The call's arguments and output.
 * @param {ToolExecution} exec
 * @param {ToolExecutionResult} result
 */
export const textOf = (exec, result) => [
  JSON.stringify(exec.arguments),
  ...result.content.map((block) => (block.type === 'text' ? block.text : '')),
].join('\n');
