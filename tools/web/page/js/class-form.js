// The form of a class's settings. The firmware's own reader checks what it gives.

import { part } from './dom.js';
import { CODES, isTranslated, language } from './words.js';

export const form = part('settings', HTMLFormElement);
const FOR_REAL_BOARDS = ['lock', 'kit'];
const keep = part('keep', HTMLInputElement);

/** @returns {[name: string, value: string][]} whatever differs from the form as it began */
export function chosenSettings() {
  /** @type {[string, string][]} */
  const chosen = [];
  /** @type {HTMLInputElement[]} */
  const games = [];
  for (const field of form.querySelectorAll('input, select')) {
    const { name, type, value, checked, defaultChecked } = /** @type {HTMLInputElement} */ (field);
    if (name === 'games') games.push(/** @type {HTMLInputElement} */ (field));
    else if (type === 'checkbox' && checked !== defaultChecked) chosen.push([name, checked ? 'on' : 'off']);
    else if (name && value && type !== 'checkbox' && type !== 'radio') chosen.push([name, value]);
  }
  const shown = games.filter((it) => it.checked).map((it) => it.value);
  if (shown.length < games.length) chosen.push(['games', shown.join()]);
  return chosen;
}

/**
 * Hands the form to browser/setting_up.py.
 * @param {any} classSet
 * @returns {string[]} what is wrong
 */
export function takeSettings(classSet) {
  const typed = part('typed', HTMLTextAreaElement).value;
  const screen = part('screen', HTMLSelectElement).value;
  return classSet.choose(JSON.stringify(chosenSettings()), typed, screen, keep.checked).toJs();
}

/** The page that plays, with these settings. */
export function classLink() {
  const settings = new URLSearchParams(chosenSettings().filter(([name]) => !FOR_REAL_BOARDS.includes(name)));
  const link = new URL('./', location.href);
  link.search = String(settings).replaceAll('%2C', ',').replaceAll('%3A', ':');
  return link.href;
}

// The page's language is a setting that the teacher has as good as chosen, and so English must be asked for.
if (isTranslated) {
  const languages = part('language', HTMLSelectElement);
  languages.options[0].value = CODES[0];
  languages.value = language;
  part('replace', HTMLInputElement).checked = true;
}

// Whoever changes a setting means it to be used, unless they have said otherwise.
let hasSaidKeep = false;
keep.addEventListener('click', () => (hasSaidKeep = true));
form.addEventListener('input', () => {
  if (!hasSaidKeep) part('replace', HTMLInputElement).checked = true;
  part('link', HTMLElement).hidden = true;
  part('shared', HTMLElement).textContent = '';
});
form.addEventListener('submit', (event) => event.preventDefault());
