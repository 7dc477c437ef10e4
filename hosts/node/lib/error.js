/** @import * as api from './api.js' */

/** @implements {api.ReconcileError} */
export class ReconcileError extends Error {
  name = 'ReconcileError';

  /**
   * @param {api.ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}
