// Plays one of the board's sounds at a time.

import { fromHex } from './hex.js';

/** @typedef {{samples: string, rate: number}} Sound */

/** Browsers refuse a board's low rates, so each level is held, as on a pin. */
const LEAST_RATE = 22050;
const FULL_SWING = 128;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBufferSourceNode | undefined} */
  #playing;

  constructor() {
    // A browser allows sound only after a press.
    for (const press of ['keydown', 'pointerdown', 'pointerup']) {
      window.addEventListener(press, () => this.wake(), { capture: true });
    }
  }

  wake() {
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  /** @param {Sound} sound */
  play({ samples, rate }) {
    const context = this.#context;
    const levels = fromHex(samples);
    if (!context || !levels.length) return;
    const held = Math.ceil(LEAST_RATE / rate);
    const silence = levels.reduce((sum, level) => sum + level) / levels.length;
    const buffer = context.createBuffer(1, levels.length * held, rate * held);
    const wave = buffer.getChannelData(0);
    levels.forEach((level, at) => wave.fill((level - silence) / FULL_SWING, at * held, (at + 1) * held));
    this.#playing?.stop();
    this.#playing = new AudioBufferSourceNode(context, { buffer });
    this.#playing.connect(context.destination);
    this.#playing.start();
  }
}
