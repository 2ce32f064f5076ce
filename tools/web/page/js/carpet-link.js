// A carpet in a link. It stands after the #, which a browser never sends to the server.

import { _ } from './words.js';

/** Enough for the largest carpet's file, with every byte spelt out. */
const LONGEST = 13_000;
export const LONGEST_NAME = 40;

/**
 * @param {string} page
 * @param {{name: string, text: string}} carpet
 */
export function linkTo(page, { name, text }) {
  // Mail programs take a dot at the end of a link for the end of a sentence, so the name is last.
  const link = new URL(page, location.href);
  link.hash = String(new URLSearchParams({ carpet: text.replace(/^(\S( \S)+)$/gm, (row) => row.replaceAll(' ', '')), name }));
  return link.href;
}

/** The carpet in this page's address, if it has one. Throws if that is too long. */
export function linkedCarpet() {
  if (location.hash.length > LONGEST) throw new Error(_('This link is too long to be a carpet.'));
  const parts = new URLSearchParams(location.hash.slice(1));
  const text = parts.get('carpet');
  return text === null ? null : { name: (parts.get('name') ?? '').slice(0, LONGEST_NAME), text };
}
