// The declarations in JavaScript and TypeScript must follow the C header.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STATUSES } from '../lib/calls.js';
import { native } from '../lib/native.js';
import { test } from './rig.js';

const include = fileURLToPath(new URL('../../../engine/include', import.meta.url));
const snake = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

test('the compiler agrees with every struct and status', ({ base }) => {
  const claims = Object.entries(native().structs).flatMap(([name, { size, members }]) => [
    `sizeof(struct dsh_${name}) == ${size}`,
    ...Object.values(members).map((member) =>
      `offsetof(struct dsh_${name}, ${snake(member.name)}) == ${member.offset}`),
  ]);
  claims.push(...STATUSES.map((code, i) => `${code.replace('FS_SANDBOX', 'DSH')} == ${i}`));
  const input = ['#include "dsh_reconcile.h"',
    ...claims.map((claim) => `_Static_assert(${claim}, "${claim}");`)].join('\n');
  assert.doesNotThrow(() =>
    execFileSync('cc', ['-c', '-xc', '-I', include, '-o', join(base, 'layout.o'), '-'], { input }));
});

test('the types name every event and reason', () => {
  const types = readFileSync(new URL('../lib/api.d.ts', import.meta.url), 'utf8');
  const declared = (type) =>
    types.match(new RegExp(`type ${type} =([^;]+);`))[1].match(/[a-z][a-z-]+/g);
  const known = (nameOf) => Array.from({ length: 256 }, (_, i) => nameOf(i)).filter(Boolean);
  assert.deepEqual(declared('EventType'), known(native().eventName));
  assert.deepEqual(declared('Reason'), known(native().reasonName));
});
