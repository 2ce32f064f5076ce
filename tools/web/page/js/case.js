// The drawn handheld: its size, its screen, its lights, and the cover over its glass.

import { make, part } from './dom.js';
import { Painter } from './painter.js';
import { _ } from './words.js';

/** A screen's pixels are made a whole number of the display's, unless that costs more than this. */
const LEAST_SHARE = 0.8;
const TRIAL_FONT = 10;

export const screen = part('screen', HTMLCanvasElement);
const [stage, handheld, lights, cover] = ['stage', 'handheld', 'lights', 'cover'].map((id) => part(id, HTMLElement));

function fit() {
  handheld.style.fontSize = `${TRIAL_FONT}px`;
  const { width, height } = handheld.getBoundingClientRect();
  const room = Math.min(stage.clientWidth / width, stage.clientHeight / height);
  const pixel = (room * screen.clientWidth * devicePixelRatio) / screen.width;
  const share = Math.floor(pixel) / pixel;
  const isFine = devicePixelRatio >= 2; // uneven pixels cannot be seen there
  handheld.style.fontSize = `${TRIAL_FONT * room * (isFine || share < LEAST_SHARE ? 1 : share)}px`;
}
new ResizeObserver(fit).observe(stage);

/**
 * Gives the case a board's shape.
 * @param {import('./board.js').Facts} board
 * @param {number[]} size
 */
export function shape(board, [width, height]) {
  Object.assign(screen, { width, height });
  document.body.classList.toggle('touch', board.touch);
  document.body.classList.toggle('buttons', !board.touch);
  document.body.classList.toggle('tilt', board.tilt);
  fit();
  return new Painter(screen);
}

/** @param {string} words with none, the cover comes off */
export function coverWith(words) {
  cover.querySelector('.if-stuck')?.remove();
  cover.hidden = !words;
  part('cover-words', HTMLElement).textContent = words;
}

/** For a child who tries to touch a screen that has buttons. */
export function pointAtTheButtons() {
  const bright = 'drop-shadow(0 0 .5em white) drop-shadow(0 0 .5em white)';
  for (const it of handheld.querySelectorAll('.pad, .rounds')) {
    it.animate({ filter: ['none', bright, 'none'] }, { duration: 700, iterations: 2 });
  }
  document.body.classList.add('mistaken');
}

/** @param {number} level from 0 to 1 */
export function showBacklight(level) {
  screen.style.filter = level < 1 ? `brightness(${Math.sqrt(level)})` : '';
  coverWith(level ? '' : _('The cats are asleep. Wake them with a press.'));
}

/** @param {number[][]} colours */
export function showLights(colours) {
  lights.replaceChildren(...colours.map((colour) => {
    const light = make('i', { className: Math.max(...colour) ? 'lit' : '' });
    light.style.setProperty('--light', `rgb(${colour.join()})`);
    return light;
  }));
}
