// The running board: browser/handheld.py, driven by the page's clock.

import { toHex } from './hex.js';

/**
 * What has changed on the board.
 * @typedef {object} News
 * @property {import('./painter.js').Picture} [picture]
 * @property {import('./speaker.js').Sound} [sound]
 * @property {number[][]} [lights]
 * @property {number} [backlight]
 * @property {string} [nvm]
 */
/** @typedef {{id: string, touch: boolean, tilt: boolean}} Facts */

/** A tap can begin and end within one frame, so the board gets this long to see each half. */
const SHORTEST_MS = 40;
/** After a longer stall the board does not catch up. */
const LONGEST_FRAME_MS = 100;

export class Board {
  #stopped = false;
  #tell;
  #fail;

  /**
   * @param {import('./python.js').Python} python
   * @param {Facts} facts
   * @param {string} nvm
   * @param {(news: News) => void} tell
   * @param {(error: unknown) => void} fail
   */
  constructor(python, facts, nvm, tell, fail) {
    /** @param {number} count */
    const randomBytes = (count) => toHex(crypto.getRandomValues(new Uint8Array(count)));
    this.handheld = python.pyimport('catgames_desktop.browser.handheld').Handheld(JSON.stringify(facts), nvm, randomBytes);
    this.handheld.switch_on();
    this.#tell = tell;
    this.#fail = fail;
  }

  /** @param {() => string} call one of the handheld's that answers with news */
  #ask(call) {
    if (this.#stopped) return;
    try {
      this.#tell(JSON.parse(call()));
    } catch (error) {
      this.stop();
      this.#fail(error);
    }
  }

  /** @param {() => void} change */
  #input(change) {
    this.#ask(() => {
      change();
      return this.handheld.advance(SHORTEST_MS);
    });
  }

  /**
   * Runs for as long as the page is in view.
   * @param {(ms: number) => void} eachFrame
   */
  run(eachFrame) {
    let then = performance.now();
    const frame = () => {
      const now = performance.now();
      const ms = Math.min(now - then, LONGEST_FRAME_MS);
      then = now;
      eachFrame(ms);
      this.#ask(() => this.handheld.advance(ms));
      if (!this.#stopped) requestAnimationFrame(frame);
    };
    this.#input(() => {});
    requestAnimationFrame(frame);
  }

  /**
   * @param {string} key
   * @param {boolean} down
   */
  setKey(key, down) {
    this.#input(() => this.handheld.set_key(key, down));
  }

  /** @param {number[]} place */
  touch([x, y]) {
    this.#input(() => this.handheld.touch(x, y));
  }

  /** @param {number[]} place */
  slide([x, y]) {
    this.handheld.touch(x, y);
  }

  lift() {
    this.#input(() => this.handheld.lift());
  }

  shake() {
    this.#input(() => this.handheld.shake());
  }

  save() {
    this.#ask(() => this.handheld.save());
  }

  stop() {
    this.#stopped = true;
  }
}
