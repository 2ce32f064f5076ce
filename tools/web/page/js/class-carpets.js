// The carpets that a class's boards get. Only those that pass the checker are listed.

import { causeOf, make, onClick, part } from './dom.js';
import { textToHex, toHex } from './hex.js';
import { fairCarpets } from './kept.js';
import { _ } from './words.js';

const MOST_TOLD = 3;

export class ClassCarpets {
  /** @type {{path: string, hex: string, tick: HTMLInputElement}[]} */
  #listed = [];
  #wolle;

  /** @param {any} wolle games/wolle/workshop.py */
  constructor(wolle) {
    this.#wolle = wolle;
    for (const { file, text } of fairCarpets()) this.#add(file, textToHex(text), false);
    const files = part('files', HTMLInputElement);
    onClick('add', () => files.click());
    files.addEventListener('change', async () => {
      await this.#addFiles([...(files.files ?? [])]);
      files.value = '';
    });
  }

  /** @param {any} classSet browser/setting_up.py's */
  giveTo(classSet) {
    classSet.clear_files();
    for (const { path, hex, tick } of this.#listed) if (tick.checked) classSet.add_file(path, hex);
  }

  /** @param {File[]} files */
  async #addFiles(files) {
    const { limit } = JSON.parse(this.#wolle.legend());
    part('refused', HTMLElement).replaceChildren();
    for (const file of files) {
      try {
        const start = await file.slice(0, limit + 1).arrayBuffer(); // enough to see that it is too big
        this.#add(file.name.replace(/\.\w+$/, ''), toHex(new Uint8Array(start)), true, file.name);
      } catch (error) {
        this.#refuse(file.name, [causeOf(error)]);
      }
    }
  }

  /**
   * @param {string} name
   * @param {string} hex
   * @param {boolean} checked
   */
  #add(name, hex, checked, shown = name) {
    const { path, faults } = JSON.parse(this.#wolle.vet(name, hex));
    if (faults.length) return this.#refuse(shown, faults);
    const same = this.#listed.find((it) => it.path === path && it.hex === hex);
    if (same) return void (same.tick.checked = checked);
    const tick = make('input', { type: 'checkbox', checked });
    this.#listed.push({ path, hex, tick });
    part('carpets', HTMLElement).append(make('label', {}, tick, path));
  }

  /**
   * @param {string} name
   * @param {string[]} faults
   */
  #refuse(name, faults) {
    part('refused', HTMLElement).append(make('li', {}, _('{name} is left out. {why}', { name, why: faults.slice(0, MOST_TOLD).join(' ') })));
  }
}
