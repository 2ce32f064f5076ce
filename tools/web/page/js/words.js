// The page's language: the link's if it names one, and else the browser's. To import it translates the page.

import { theWayBack } from './way-back.js';

const ATTRIBUTES = ['aria-label', 'placeholder', 'title'];
/** The code of every language. The first is the one that the pages are written in. */
export const CODES = (document.documentElement.dataset.languages ?? '').split(' ');

function choose() {
  const search = document.body.classList.contains('play') ? location.search : location.search || theWayBack();
  const asked = [...new URLSearchParams(search)].filter(([name]) => name.trim().toLowerCase() === 'language');
  const wanted = [...asked.map(([, code]) => code), ...navigator.languages];
  const codes = wanted.map((it) => it.trim().toLowerCase().replace('-', '_')).flatMap((it) => [it, it.split('_')[0]]);
  return codes.find((it) => CODES.includes(it)) ?? CODES[0];
}

export const language = choose();
export const isTranslated = language !== CODES[0];

/** With no network and no copy, the page stays in English. */
async function fetchWords() {
  const response = await fetch(`words/${language}-${document.body.classList[0]}.json`).catch(() => null);
  return response?.ok ? response.json() : {};
}

/** @type {Map<string, string>} */
const words = new Map(Object.entries(isTranslated ? await fetchWords() : {}));

/**
 * A text in the page's language, with a value for each `{name}` in it.
 * @param {string} text
 * @param {Record<string, string | number | undefined>} values
 */
export function _(text, values = {}) {
  return (words.get(text) ?? text).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

function translateThePage() {
  document.documentElement.lang = language.replace('_', '-');
  const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = /** @type {Text} */ (texts.currentNode);
    node.data = node.data.replace(/\S(.*\S)?/s, (text) => words.get(text.replace(/\s+/g, ' ')) ?? text);
  }
  for (const name of ATTRIBUTES) {
    for (const it of document.querySelectorAll(`[${name}]`)) it.setAttribute(name, _(it.getAttribute(name) ?? ''));
  }
  for (const it of document.querySelectorAll('option')) {
    if (it.dataset.words) it.text = _(it.dataset.words, { name: it.dataset.name });
  }
}

if (words.size) translateThePage();
