// The page that plays: it reads the address, starts the board, and joins it to the case.

import { Board } from './board.js';
import { Buttons } from './buttons.js';
import { linkedCarpet } from './carpet-link.js';
import { coverWith, pointAtTheButtons, screen, shape, showBacklight, showLights } from './case.js';
import { offerOtherBoards } from './chooser.js';
import { causeOf, make, onClick, part } from './dom.js';
import { Finger } from './finger.js';
import * as kept from './kept.js';
import { keepOffline } from './offline.js';
import { pack, put, startMicroPython } from './python.js';
import { Speaker } from './speaker.js';
import { keepTheWayBack } from './way-back.js';
import { _, CODES, language } from './words.js';

/** The shorter side of a tablet's screen is at least this. */
const TABLET = 600;
const TRIED_CARPET = 'My carpet.txt';
const OTHER_CODES = CODES.filter((code) => code !== language);
const ANOTHER_DEAL = _('This is the game that you saved, which has other cards and rolls than the link. '
  + 'For the link’s: pause, go Home, choose this game, and then New game.');

const address = new URLSearchParams(location.search);
const everyBoard = document.body.dataset.boards ?? '';
const speaker = new Speaker();

function usualBoard() {
  if (!matchMedia('(pointer: coarse)').matches) return 'pybadge';
  return Math.min(window.screen.width, window.screen.height) < TABLET ? 'pyportal' : 'pyportal_titano';
}

/** @param {string} words */
function notice(words) {
  const said = part('notice-words', HTMLElement);
  part('notice', HTMLElement).hidden = false;
  if (!said.textContent?.includes(words)) said.append(make('p', {}, words));
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  coverWith(_('The cat got tangled up. Please load the page again.'));
  notice(causeOf(error));
}

/** The packs of the languages that the game's own settings can change to. */
async function otherLanguages() {
  const codes = OTHER_CODES.filter((code) => code !== CODES[0]);
  return (await Promise.all(codes.map((code) => pack(`${code}-play`)))).flat();
}

/** A carpet from the workshop is tried on a board of its own, so that no saved game is lost. */
function carpetToTry() {
  try {
    return linkedCarpet();
  } catch (error) {
    notice(causeOf(error));
    return null;
  }
}

/** Starts Python with the drive of the board that the address asks for. */
async function prepare() {
  const boards = JSON.parse(everyBoard);
  const asked = address.get('board') ?? '';
  const likely = boards[Object.hasOwn(boards, asked) ? asked : usualBoard()];
  if (likely.size) {
    shape(likely, likely.size);
    pack(likely.id).catch(() => {}); // only to have it sooner
  }
  const python = await startMicroPython('firmware');
  const read = python.pyimport('catgames_desktop.browser.address').read;
  /** @type {{board: import('./board.js').Facts, size: number[], drive: string, problems: string[]}} */
  const { board, size, drive, problems } = JSON.parse(
    read(JSON.stringify([...address]), everyBoard, usualBoard(), 'settings.toml', [language, ...OTHER_CODES].join(' ')));
  for (const problem of problems) notice(_('Left out of this link: {problem}', { problem }));
  offerOtherBoards(board.id);
  put(python, await pack(drive));
  return { python, facts: board, painter: shape(board, size) };
}

/**
 * @param {Board} board
 * @param {import('./board.js').Facts} facts
 * @returns {(ms: number) => void} what to do for each frame
 */
function connectControls(board, facts) {
  const finger = facts.touch ? new Finger(board, screen, part('paw', HTMLElement)) : null;
  if (!finger) screen.addEventListener('pointerdown', pointAtTheButtons);
  const buttons = new Buttons(screen, (button, down) => {
    speaker.wake();
    if (button !== 'SHAKE') (finger ?? board).setKey(button, down);
    else if (down) board.shake();
  });
  return (ms) => {
    buttons.pollGamepads();
    finger?.steer(buttons, ms);
  };
}

/** @param {Board} board */
function guardTheSaves(board) {
  document.addEventListener('visibilitychange', () => document.hidden && board.save());
  window.addEventListener('pagehide', () => board.save());
  // The browser's Back can bring back a board that was put away before later games were saved.
  window.addEventListener('pageshow', (event) => event.persisted && location.reload());
  kept.onSavedElsewhere(() => {
    board.stop(); // or it would write its older games over those
    coverWith(_('Cat Games was played in another tab.'));
    part('carry-on', HTMLElement).hidden = false;
  });
}

async function start() {
  const tried = carpetToTry();
  const { python, facts, painter } = await prepare();
  const carpets = tried ? [{ file: TRIED_CARPET, text: tried.text }] : kept.fairCarpets();
  put(python, carpets.map(({ file, text }) => [`drive/carpets/${file}`, text]));
  if (tried) put(python, await pack('workshop'));
  else if (kept.loadNvm()) put(python, await otherLanguages()); // one of them may have been chosen last time

  /** @param {import('./board.js').News} news */
  const show = ({ picture, backlight, lights, sound, nvm }) => {
    if (picture) painter.paint(picture);
    if (backlight !== undefined) showBacklight(backlight);
    if (lights) showLights(lights);
    if (sound) speaker.play(sound);
    if (nvm && !tried && !kept.saveNvm(nvm)) notice(kept.NOT_KEPT);
  };
  const board = new Board(python, facts, tried ? '' : kept.loadNvm(), show, fail);
  if (tried) python.pyimport('catgames_desktop.games.wolle.workshop').begin(board.handheld.app, TRIED_CARPET);
  else guardTheSaves(board);
  if (!tried) keepTheWayBack(location.search);
  board.run(connectControls(board, facts));
  performance.mark('first screen');
  screen.focus();
  if (board.handheld.has_another_deal()) notice(ANOTHER_DEAL);

  Promise.all([pack('sounds'), otherLanguages()]).then((files) => {
    put(python, files.flat());
    board.handheld.look_at_the_drive();
  }, (error) => notice(causeOf(error)));
  keepOffline();
}

document.body.classList.toggle('framed', window !== parent && Boolean(location.hash));
onClick('carry-on', () => location.reload());
onClick('notice-close', () => {
  part('notice', HTMLElement).hidden = true;
  screen.focus();
});
start().catch(fail);
