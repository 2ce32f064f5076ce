// The carpet workshop's page.

import { CarpetDesk } from './carpet-desk.js';
import { CarpetGrid } from './carpet-grid.js';
import { LONGEST_NAME, linkTo, linkedCarpet } from './carpet-link.js';
import { CarpetScores } from './carpet-scores.js';
import { causeOf, download, make, offerLink, onClick, part, sentence } from './dom.js';
import * as kept from './kept.js';
import { keepOffline } from './offline.js';
import { startMicroPython } from './python.js';
import { keepTheWayBack } from './way-back.js';
import { _, language } from './words.js';

const [name, timer, bonus, file, link] = ['name', 'timer', 'bonus', 'file', 'link'].map((id) => part(id, HTMLInputElement));
const [said, paper, verdict] = ['said', 'paper', 'verdict'].map((id) => part(id, HTMLElement));
const shelf = part('shelf', HTMLSelectElement);
const trial = part('trial', HTMLDialogElement);

/** @param {string} words with none, the notice goes away */
function notice(words) {
  part('notice', HTMLElement).hidden = !words;
  part('notice-words', HTMLElement).textContent = words;
  if (words) part('notice', HTMLElement).scrollIntoView({ block: 'nearest' });
}

const python = await startMicroPython('firmware', 'workshop').catch((error) => {
  notice(causeOf(error));
  throw error;
});
const wolle = python.pyimport('catgames_desktop.games.wolle.workshop');
const legend = JSON.parse(wolle.legend());
const workshop = wolle.Workshop();
const desk = new CarpetDesk(workshop);
const scores = new CarpetScores(part('scores', HTMLElement), (level, deal, own) => workshop.score(level, deal, own));
const grid = new CarpetGrid(part('carpet', HTMLElement), part('brushes', HTMLElement), legend, (dot, sign, goesOn) => {
  desk.edit(() => workshop.paint(dot, sign), goesOn);
  show();
});

/** @param {import('./carpet-grid.js').Fault[]} faults */
function showFaults(faults) {
  const words = faults.length ? _('Still to do: {count}', { count: faults.length }) : _('A fair carpet. Well done!');
  if (verdict.textContent !== words) verdict.textContent = words;
  verdict.className = faults.length ? '' : 'good';
  part('faults', HTMLElement).replaceChildren(...faults.map(([place, fault]) =>
    make('li', {}, sentence(typeof place === 'number' ? `${grid.placeOf(place)}: ${fault}` : fault))));
  for (const box of [timer, bonus]) box.ariaInvalid = String(faults.some(([place]) => place === box.id));
  for (const id of ['play', 'score', 'print']) part(id, HTMLButtonElement).disabled = faults.length > 0;
}

function showShelf() {
  const carpets = kept.carpets().sort((a, b) => a.id.localeCompare(b.id));
  const options = carpets.map((it) => {
    const title = it.name || name.placeholder;
    return new Option(it.fair ? title : _('{name} (not finished)', { name: title }), it.id);
  });
  const isOnIt = carpets.some((it) => it.id === desk.id);
  shelf.replaceChildren(...options, ...(isOnIt ? [] : [new Option(_('A new carpet'), desk.id)]));
  shelf.value = desk.id;
  part('forget', HTMLButtonElement).disabled = !isOnIt;
}

function show() {
  const { signs, faults, numbers } = desk.state;
  grid.show(signs, faults);
  showFaults(faults);
  showShelf();
  for (const [box, text] of new Map([[name, desk.name], [timer, numbers.timer], [bonus, numbers.bonus]])) {
    if (box.value !== text) box.value = text;
  }
  part('undo', HTMLButtonElement).disabled = !desk.history.length;
  scores.clear();
  said.textContent = '';
  link.hidden = true;
  paper.replaceChildren();
  if (!desk.isKept) notice(kept.NOT_KEPT);
}

/**
 * Turns to another carpet. If that fails, the one that is there stays.
 * @param {string} what
 * @param {() => unknown} turn
 */
async function turnTo(what, turn) {
  try {
    await turn();
    notice('');
  } catch (error) {
    notice(_('{name} cannot be opened. {why}', { name: what, why: causeOf(error) }));
  }
  show();
}

function openTheLink() {
  return turnTo(_('The link, which may have been cut short,'), () => {
    const carpet = linkedCarpet();
    if (!carpet) return;
    desk.open(carpet.name, new TextEncoder().encode(carpet.text));
    history.replaceState(null, '', location.pathname);
  });
}

/** @param {File} chosen */
async function openTheFile(chosen) {
  const start = await chosen.slice(0, legend.limit + 1).arrayBuffer(); // enough to see that it is too big
  desk.open(chosen.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME), new Uint8Array(start));
}

function play() {
  const src = linkTo(`./?players=off&lessons=off&language=${language}`, { name: '', text: desk.state.text });
  const frame = trial.appendChild(make('iframe', { src, title: _('The game'), allow: 'autoplay; gamepad' }));
  history.pushState('trial', ''); // so that the browser's Back leads to the drawing
  trial.showModal();
  frame.focus();
}

/** The page to print is Python's, in which the carpet's name is escaped. */
function layOutThePaper() {
  if (!desk.state.faults.length && !paper.firstChild) paper.innerHTML = workshop.page(desk.name);
  const pictures = [...paper.querySelectorAll('image')].map((it) => make('img', { src: it.href.baseVal }));
  return Promise.allSettled(pictures.map((it) => it.decode()));
}

function undo() {
  desk.undo();
  show();
}

function takeTheLatest() {
  const [latest] = kept.carpets();
  return turnTo(_('Your last carpet'), () => (latest ? desk.takeFromShelf(latest) : desk.begin()));
}

name.addEventListener('input', () => {
  desk.name = name.value;
  desk.keep();
  show();
});
for (const box of [timer, bonus]) {
  box.addEventListener('input', () => {
    desk.edit(() => workshop.type_numbers(timer.value, bonus.value), false);
    show();
  });
}
shelf.addEventListener('change', () => {
  const carpet = kept.carpets().find((it) => it.id === shelf.value);
  turnTo(_('That carpet'), () => carpet && desk.takeFromShelf(carpet));
});
file.addEventListener('change', async () => {
  const [chosen] = file.files ?? [];
  if (chosen) await turnTo(chosen.name, () => openTheFile(chosen));
  file.value = '';
});
window.addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if ((event.ctrlKey || event.metaKey) && event.key === 'z' && !isTyping) undo();
});
trial.addEventListener('close', () => {
  trial.querySelector('iframe')?.remove();
  if (history.state === 'trial') history.back();
});
window.addEventListener('popstate', () => trial.close());
window.addEventListener('hashchange', openTheLink);
window.addEventListener('beforeprint', layOutThePaper);
onClick('notice-close', () => notice(''));
onClick('play', play);
onClick('trial-close', () => trial.close());
onClick('score', () => scores.play());
onClick('print', () => layOutThePaper().then(() => print()));
onClick('undo', undo);
onClick('save', () => download(desk.state.file, desk.state.text));
onClick('open', () => file.click());
onClick('share', async () => {
  said.textContent = await offerLink(link, linkTo('workshop.html', { name: desk.name, text: desk.state.text }));
});
onClick('new', () => turnTo(_('A new carpet'), () => desk.begin()));
onClick('forget', () => {
  if (!confirm(_('Throw away "{name}" for good?', { name: desk.name || name.placeholder }))) return;
  kept.forgetCarpet(desk.id);
  takeTheLatest();
});

keepTheWayBack();
await takeTheLatest();
if (location.hash) await openTheLink();
part('waiting', HTMLElement).hidden = true;
part('bench', HTMLElement).hidden = false;
keepOffline();
