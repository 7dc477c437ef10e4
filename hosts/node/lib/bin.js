#!/usr/bin/env node
// Runs the native command, and ends as it does.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { commandPath, missingBinaries, windows } from './files.js';

// A second signal cuts the command's summary short, so each must reach it once: on Windows from
// the console, and on Linux from us alone, which takes a process group of its own.
const command = spawn(commandPath, process.argv.slice(2), { stdio: 'inherit', detached: !windows });

/** @type {NodeJS.Signals[]} */
const signals = windows ? ['SIGINT', 'SIGBREAK'] : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
for (const signal of signals) process.on(signal, () => windows || command.kill(signal));

command.on('error', (error) => {
  console.error(`dsh-reconcile: ${existsSync(commandPath) ? error.message : missingBinaries}`);
  process.exitCode = 2;
});
command.on('exit', (code, signal) => {
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 2);
});
