// Watches a root for as long as a session or a running call has a claim on it.

/** @import { Engine } from '../lib/api.js' */

export class Claims {
  #engine;
  #warn;
  /** @type {Map<unknown, string[]>} each holder's roots, as the engine names them */
  #held = new Map();
  /** @type {Set<string>} */
  #watched = new Set();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Promise<Engine>} engine
   * @param {(problem: unknown) => void} warn
   */
  constructor(engine, warn) {
    this.#engine = engine;
    this.#warn = warn;
  }

  /**
   * Replaces the holders' claims, and resolves to the roots that the engine took. Changes are made
   * in order, so that a removal never undoes a later addition.
   * @param {unknown[]} holders
   * @param {string[]} paths
   * @returns {Promise<string[]>}
   */
  set(holders, paths) {
    const done = this.#last.then(() => this.#apply(holders, paths)).catch((error) => {
      this.#warn(error);
      return [];
    });
    this.#last = done;
    return done;
  }

  /** @param {unknown} holder */
  release(holder) {
    return this.set([holder], []);
  }

  /**
   * @param {unknown[]} holders
   * @param {string[]} paths
   */
  async #apply(holders, paths) {
    const engine = await this.#engine;
    /** @type {string[]} */
    const roots = [];
    for (const path of paths) {
      const root = await engine.addRoot(path).catch(this.#warn);
      if (root && !roots.includes(root)) roots.push(root);
    }
    for (const root of roots) this.#watched.add(root);
    for (const holder of holders) {
      if (roots.length > 0) this.#held.set(holder, roots);
      else this.#held.delete(holder);
    }
    await this.#removeUnclaimed(engine);
    return roots;
  }

  /** @param {Engine} engine */
  async #removeUnclaimed(engine) {
    const claimed = new Set([...this.#held.values()].flat());
    for (const root of this.#watched) {
      if (claimed.has(root)) continue;
      this.#watched.delete(root);
      await engine.removeRoot(root).catch(this.#warn);
    }
  }
}
