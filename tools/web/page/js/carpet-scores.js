// Lets the computer play a carpet alone, and shows how it does beside the Yellow carpet.

import { make } from './dom.js';
import { _ } from './words.js';

const DEALS = 10;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const LEVELS = { easy: _('Easy cat'), hard: _('Hard cat') };

/** @param {number[]} scores */
function inWords(scores) {
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return _('{mean} ({least} to {most})', { mean: mean.toLocaleString(document.documentElement.lang, TENTHS), least: Math.min(...scores), most: Math.max(...scores) });
}

export class CarpetScores {
  #run = 0;
  #place;
  #score;

  /**
   * @param {HTMLElement} place
   * @param {(level: string, deal: number, own: boolean) => number} score
   */
  constructor(place, score) {
    this.#place = place;
    this.#score = score;
  }

  /** The carpet has changed, so its scores are gone, and any games stop. */
  clear() {
    this.#run++;
    this.#place.replaceChildren();
  }

  async play() {
    this.clear();
    const run = this.#run;
    const progress = make('progress', { max: 2 * DEALS * Object.keys(LEVELS).length, value: 0 });
    this.#place.append(make('label', {}, _('The cats are playing…'), ' ', progress));
    const rows = [make('tr', {}, ...[_('Player'), _('Your carpet'), _('Yellow carpet')].map((it) => make('th', { scope: 'col' }, it)))];
    for (const [level, name] of Object.entries(LEVELS)) {
      const row = make('tr', {}, make('th', { scope: 'row' }, name));
      for (const own of [true, false]) {
        const scores = [];
        for (let deal = 1; deal <= DEALS; deal++) {
          await new Promise((go) => setTimeout(go)); // the page answers presses between two games
          if (run !== this.#run) return;
          scores.push(this.#score(level, deal, own));
          progress.value++;
        }
        row.append(make('td', {}, inWords(scores)));
      }
      rows.push(row);
    }
    const caption = make('caption', {}, _('Average points in {count} games alone, with the worst and the best', { count: DEALS }));
    this.#place.replaceChildren(make('table', {}, caption, ...rows));
  }
}
