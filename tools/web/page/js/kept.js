// What the browser keeps: the board's flash, and the carpets that were drawn here.

import { _ } from './words.js';

/** @typedef {{id: string, name: string, file: string, text: string, fair: boolean}} Carpet */

const NVM = 'catgames nvm';
const CARPETS = 'catgames carpets';
export const NOT_KEPT = _('This browser is not keeping anything for Cat Games, so it will be gone when the tab closes.');

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} false if the browser is full, or is set to keep nothing
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** In hexadecimal. All boards share it. */
export function loadNvm() {
  const hex = read(NVM);
  return /^([\da-f]{2})*$/.test(hex) ? hex : '';
}

/** @param {string} hex */
export function saveNvm(hex) {
  return write(NVM, hex);
}

/** @param {() => void} action for when another tab has saved */
export function onSavedElsewhere(action) {
  window.addEventListener('storage', (event) => event.key === NVM && action());
}

/** @returns {Carpet[]} with the latest first */
export function carpets() {
  try {
    return [...JSON.parse(read(CARPETS))];
  } catch {
    return [];
  }
}

/** @param {Carpet} carpet */
export function keepCarpet(carpet) {
  return write(CARPETS, JSON.stringify([carpet, ...carpets().filter((it) => it.id !== carpet.id)]));
}

/** @param {string} id */
export function forgetCarpet(id) {
  write(CARPETS, JSON.stringify(carpets().filter((it) => it.id !== id)));
}

/** The carpets that can be played, each with a file's name of its own. */
export function fairCarpets() {
  const taken = new Set();
  return carpets().filter((it) => it.fair).sort((a, b) => a.id.localeCompare(b.id)).map((carpet) => {
    let file = carpet.file;
    for (let count = 2; taken.has(file.toLowerCase()); count++) file = carpet.file.replace(/\.txt$/, ` ${count}.txt`);
    taken.add(file.toLowerCase());
    return { ...carpet, file };
  });
}
