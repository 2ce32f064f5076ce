// The carpet that is being drawn: games/wolle/workshop.py, with undo and the browser's shelf.

import { textToHex, toHex } from './hex.js';
import * as kept from './kept.js';

/**
 * @typedef {object} State
 * @property {string[]} signs
 * @property {{timer: string, bonus: string}} numbers
 * @property {import('./carpet-grid.js').Fault[]} faults
 * @property {string} text
 * @property {string} file
 */

/** They sort by age. */
const newId = () => `${Date.now()} ${Math.random()}`;

export class CarpetDesk {
  /** @type {string | undefined} its text on the shelf, when we last looked */
  #shelved;
  id = '';
  name = '';
  /** Whether the browser took the last change. */
  isKept = true;
  /** @type {string[]} the carpet's text before each change */
  history = [];

  /** @param {any} workshop Python's */
  constructor(workshop) {
    this.workshop = workshop;
    this.begin();
  }

  /** @returns {State} */
  get state() {
    return JSON.parse(this.workshop.state(this.name));
  }

  /** A blank carpet, which goes onto the shelf with its first change. */
  begin() {
    this.workshop.clear();
    this.#turnTo('', '');
  }

  /** @param {kept.Carpet} carpet */
  takeFromShelf({ id, name, text }) {
    this.#read(textToHex(text));
    this.#turnTo(id, name);
  }

  /**
   * A file or a link never takes the place of a carpet on the shelf. Throws if it is no carpet.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  open(name, bytes) {
    this.#read(toHex(bytes));
    const { text } = this.state;
    this.#turnTo(kept.carpets().find((it) => it.name === name && it.text === text)?.id ?? '', name);
    this.keep();
  }

  /**
   * @param {() => void} change
   * @param {boolean} goesOn whether it belongs to the last change, for undo
   */
  edit(change, goesOn) {
    const before = this.state.text;
    change();
    if (this.state.text === before) return;
    if (!goesOn || !this.history.length) this.history.push(before);
    this.keep();
  }

  undo() {
    const text = this.history.pop();
    if (text === undefined) return;
    this.#read(textToHex(text));
    this.keep();
  }

  keep() {
    const { file, text, faults } = this.state;
    // If another tab has drawn on it meanwhile, this one goes on with a copy.
    const there = kept.carpets().find((it) => it.id === this.id);
    if (there && there.text !== this.#shelved) this.id = newId();
    this.#shelved = text;
    this.isKept = kept.keepCarpet({ id: this.id, name: this.name, file, text, fair: !faults.length });
  }

  /** @param {string} hex */
  #read(hex) {
    const refusal = this.workshop.open(hex);
    if (refusal) throw new Error(refusal);
  }

  /**
   * @param {string} id with none, it is a new carpet
   * @param {string} name
   */
  #turnTo(id, name) {
    this.id = id || newId();
    this.#shelved = kept.carpets().find((it) => it.id === id)?.text;
    this.name = name;
    this.history = [];
  }
}
