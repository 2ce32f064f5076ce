// The carpet's dots and the things to paint with, by pointer and by keys.

import { make } from './dom.js';
import { _ } from './words.js';

/** @typedef {{sign: string, name: string, fair: string, brief: string, picture: string}} Brush */
/** @typedef {[place: number | string, words: string]} Fault */

const PLAIN = '.';
/** In pixels. It is less than half of the smallest dot. */
const STROKE_STEP = 10;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0], Home: [-99, 0], End: [99, 0] };
/** @type {Record<string, string>} */
const OTHER_KEYS = { Delete: PLAIN, Backspace: PLAIN, 0: 'o' };

/**
 * @param {HTMLElement} thing
 * @param {Brush} brush
 */
function dress(thing, { sign, picture }) {
  thing.dataset.sign = sign;
  thing.style.backgroundImage = picture && `url("${picture}")`;
}

export class CarpetGrid {
  /** @type {HTMLElement[]} */
  #dots = [];
  /** @type {string[]} */
  #signs = [];
  /** @type {Map<string, HTMLElement>} */
  #counts = new Map();
  #chosen = 'M';
  #stroke = '';
  #pointer = [0, 0];
  #grid;
  #width;
  #brushes;
  #paint;

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} tray
   * @param {{width: number, brushes: Brush[]}} legend
   * @param {(dot: number, sign: string, goesOn: boolean) => void} paint `goesOn` is for the rest of a stroke
   */
  constructor(grid, tray, { width, brushes }, paint) {
    this.#grid = grid;
    this.#width = width;
    this.#brushes = brushes;
    this.#paint = paint;
    tray.append(...brushes.map((brush) => this.#choice(brush)));
    grid.addEventListener('keydown', (event) => this.#keyDown(event));
    grid.addEventListener('pointerdown', (event) => this.#pointerDown(event));
    grid.addEventListener('pointermove', (event) => this.#pointerMove(event));
    grid.addEventListener('click', (event) => event.detail || this.#use(this.#dotOf(event.target))); // a screen reader's
    for (const end of ['pointerup', 'pointercancel']) window.addEventListener(end, () => (this.#stroke = ''));
  }

  /**
   * @param {string[]} signs
   * @param {Fault[]} faults
   */
  show(signs, faults) {
    this.#signs = signs;
    while (this.#dots.length < signs.length) this.#addRow();
    this.#dots.forEach((cell, dot) => {
      const brush = /** @type {Brush} */ (this.#brushes.find((it) => it.sign === signs[dot]));
      const wrong = faults.filter(([place]) => place === dot).map(([, words]) => words);
      dress(/** @type {HTMLElement} */ (cell.firstChild), brush);
      cell.classList.toggle('faulty', wrong.length > 0);
      cell.title = wrong.join('; ');
      cell.setAttribute('aria-label', [`${this.placeOf(dot)}: ${brush.name}`, ...wrong].join('; '));
    });
    for (const [sign, count] of this.#counts) count.textContent = String(signs.filter((it) => it === sign).length);
  }

  /** @param {number} dot */
  placeOf(dot) {
    return _('Row {row}, dot {dot}', { row: Math.floor(dot / this.#width) + 1, dot: (dot % this.#width) + 1 });
  }

  /** @param {Brush} brush */
  #choice(brush) {
    const input = make('input', { type: 'radio', name: 'brush', checked: brush.sign === this.#chosen });
    input.addEventListener('change', () => (this.#chosen = brush.sign));
    const [thing, count] = [make('span', { className: 'thing' }), make('span')];
    dress(thing, brush);
    this.#counts.set(brush.sign, count);
    const wanted = brush.brief ? [count, ' ', _('of {count}', { count: brush.brief })] : [];
    return make('label', { title: _('A fair carpet has {count}', { count: brush.fair }) },
      input, thing, make('b', {}, brush.name), make('kbd', {}, brush.sign), make('small', {}, ...wanted));
  }

  #addRow() {
    const row = make('div', { role: 'row' });
    for (let column = 0; column < this.#width; column++) {
      const cell = make('div', { role: 'gridcell', tabIndex: this.#dots.length ? -1 : 0 }, make('span', { className: 'thing' }));
      this.#dots.push(row.appendChild(cell));
    }
    this.#grid.append(row);
  }

  /** @param {EventTarget | null} target */
  #dotOf(target) {
    return this.#dots.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** @param {number} dot */
  #focus(dot) {
    this.#dots.forEach((cell, at) => (cell.tabIndex = at === dot ? 0 : -1));
    this.#dots[dot].focus();
  }

  /**
   * Puts the chosen thing on a dot, or takes it off if it is there.
   * @param {number} dot
   */
  #use(dot) {
    if (dot < 0) return '';
    const sign = this.#signs[dot] === this.#chosen ? PLAIN : this.#chosen;
    this.#paint(dot, sign, false);
    return sign;
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const dot = this.#dotOf(event.target);
    if (event.button || !event.isPrimary || dot < 0) return;
    this.#dots.forEach((cell, at) => (cell.tabIndex = at === dot ? 0 : -1));
    this.#stroke = this.#use(dot);
    this.#pointer = [event.clientX, event.clientY];
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    if (!this.#stroke || !event.isPrimary) return;
    // A quick hand is seen only here and there, so the way between is filled in.
    const [x, y] = this.#pointer;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const steps = Math.ceil(Math.hypot(across, down) / STROKE_STEP);
    for (let step = 1; step <= steps; step++) {
      const dot = this.#dotOf(document.elementFromPoint(x + (across * step) / steps, y + (down * step) / steps));
      if (dot >= 0 && this.#signs[dot] !== this.#stroke) this.#paint(dot, this.#stroke, true);
    }
    this.#pointer = [event.clientX, event.clientY];
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const [dot, width] = [this.#dotOf(event.target), this.#width];
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    const typed = OTHER_KEYS[event.key] ?? this.#brushes.find((it) => it.sign.toLowerCase() === event.key.toLowerCase())?.sign;
    if (dot < 0 || isShortcut) return;
    if (event.key in STEPS) {
      const [across, down] = STEPS[event.key];
      const column = Math.max(0, Math.min(width - 1, (dot % width) + across));
      const next = dot - (dot % width) + down * width + column;
      this.#focus(this.#dots[next] ? next : dot);
    } else if (typed) this.#paint(dot, typed, false);
    else if (event.key === ' ' || event.key === 'Enter') this.#use(dot);
    else return;
    event.preventDefault();
  }
}
