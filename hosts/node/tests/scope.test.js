import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { checkWrite, resolveScope, withTool } from '../lib/index.js';
import { mountDsh } from './dsh.js';
import { test } from './rig.js';

/** A workspace with one root that inherits, one that is read-only, and a capped tool. */
function register({ base, ws, workspace, policy }) {
  const [extra, docs] = [workspace('extra'), workspace('docs')];
  const registry = join(base, 'registry.json');
  const addedAt = new Date().toISOString();
  writeFileSync(registry, JSON.stringify({
    unit: { name: 'multi_root_workspace', version: 1 },
    global: null,
    tables: { roots: { [ws]: { roots: [
      { id: 'a', path: extra, recordedPath: extra, addedAt },
      { id: 'b', path: docs, readOnlyRecordedPath: docs, addedAt },
    ] } } },
  }));
  const terms = {
    primary: ws, mode: 'workspace-write', caps: { capped: 'read-only' },
    registry, stateDir: policy.stateDir,
  };
  const allowed = (root, more) => checkWrite(join(root, 'new'), { ...terms, ...more }).then(
    () => true,
    ({ code }) => (assert.equal(code, 'FS_SANDBOX_DENIED'), false));
  return { extra, docs, terms, allowed };
}

test('the write check follows the levels and the mode', async (scratch) => {
  const { extra, docs, terms, allowed } = register(scratch);
  await withTool('free', async () => {
    const { writableRoots, deniedRoots, cappedTools } = await resolveScope(terms);
    assert.deepEqual([writableRoots, deniedRoots], [[scratch.ws, extra], [docs]]);
    assert.deepEqual(cappedTools, ['capped']);
    assert.ok(await allowed(extra));
    assert.ok(!await allowed(extra, { mode: 'read-only' }) && !await allowed(scratch.base));
    await assert.rejects(checkWrite(join(docs, 'new'), terms), /is a read-only additional root/);
    await assert.rejects(checkWrite('new', { primary: scratch.ws }), /mode must be one of/);
  });
});

test('caps fail closed', async (scratch) => {
  const { extra, allowed } = register(scratch);
  assert.ok(!await allowed(extra) && await allowed(scratch.ws));
  assert.ok(await allowed(extra, { caps: undefined }));
  for (const caps of [new Map([['other', 'read-only']]), { other: undefined }, 'other', null])
    assert.ok(!await withTool('free', () => allowed(extra, { caps })));
});

test('in dsh, a cap follows its call into nested ones, and into no other', async (scratch) => {
  const { extra, allowed } = register(scratch);
  const { call, define } = await mountDsh(scratch);
  const ask = async () => {
    await setImmediate();
    return { allowed: await allowed(extra) };
  };
  const askInside = async (_, { token: parent }) => (await call('free', '', { parent })).value;
  define('free', ask);
  define('capped', (given, exec) => (given.command ? askInside(given, exec) : ask()));
  define('outer', askInside);
  const results = await Promise.all(
    [call('capped'), call('free'), call('capped', 'nested'), call('outer')]);
  assert.deepEqual(results.map(({ value }) => value.allowed), [false, true, false, true]);
});
