// One tool call: a short wait before it, and after a failure, a look at what has changed since.

/** @import { Engine, Report } from '../lib/api.js' */

/**
 * Waits for `work`, but not beyond the time or the signal. The work is told what time is left.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {(left: () => number) => Promise<unknown>} work
 */
async function within(ms, signal, work) {
  const deadline = performance.now() + ms;
  let over = false;
  const left = () => (over ? 0 : Math.max(0, Math.floor(deadline - performance.now())));
  /** @type {(value?: unknown) => void} */
  let giveUp = () => {};
  const limit = new Promise((resolve) => (giveUp = resolve));
  const timer = setTimeout(giveUp, signal.aborted ? 0 : ms);
  signal.addEventListener('abort', giveUp);
  try {
    await Promise.race([work(left), limit]);
  } finally {
    over = true;
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
  }
}

/** The tool runs anyway, and the engine's events tell of a root that is lost or waiting. */
const carryOn = () => {};

/** For the report to arrive after a sync that takes all of its time. */
const SHARE_FOR_SYNC = 0.8;

export class Call {
  /** @type {Map<string, bigint>} each root's mark from just before the tool ran */
  #marks = new Map();
  #engine;
  #syncMs;
  #signal;

  /**
   * @param {Promise<Engine>} engine
   * @param {number} syncMs
   * @param {AbortSignal} signal
   */
  constructor(engine, syncMs, signal) {
    this.#engine = engine;
    this.#syncMs = syncMs;
    this.#signal = signal;
  }

  /** @param {Promise<string[]>} roots */
  prepare(roots) {
    return within(this.#syncMs, this.#signal, async (left) =>
      Promise.all((await roots).map((root) => this.#syncAndMark(root, left).catch(carryOn))));
  }

  /**
   * @param {string} root
   * @param {() => number} left
   */
  async #syncAndMark(root, left) {
    const engine = await this.#engine;
    this.#marks.set(root, (await engine.report(root)).mark); // in case the time runs out
    await engine.sync(root, { timeoutMs: left() });
    const { mark } = await engine.report(root);
    if (left() > 0) this.#marks.set(root, mark);
  }

  /** What has happened in each root since the tool began. */
  async review() {
    /** @type {Report[]} */
    const reports = [];
    await within(this.#syncMs, this.#signal, (left) =>
      Promise.allSettled([...this.#marks].map(async ([root, mark]) => {
        const engine = await this.#engine;
        await engine.sync(root, { timeoutMs: Math.floor(left() * SHARE_FOR_SYNC) }).catch(carryOn);
        reports.push(await engine.report(root, mark));
      })));
    return [...reports];
  }
}
