// The touch screen: a finger or the mouse, and for keys and gamepads a paw that they steer.

/** How long the paw takes to cross the screen. */
const CROSSING_MS = 1600;
/** A short press moves it as far as this many ms would. */
const NUDGE_MS = 30;
/** @type {Record<string, number[]>} */
const WAYS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

export class Finger {
  /** @type {number | undefined} */
  #pointer;
  #place;
  #board;
  #screen;
  #paw;

  /**
   * @param {import('./board.js').Board} board
   * @param {HTMLCanvasElement} screen
   * @param {HTMLElement} paw
   */
  constructor(board, screen, paw) {
    this.#board = board;
    this.#screen = screen;
    this.#paw = paw;
    this.#place = [screen.width / 2, screen.height / 2];
    screen.addEventListener('pointerdown', (event) => {
      if (this.#pointer !== undefined || event.button) return; // the panel feels one finger
      this.#pointer = event.pointerId;
      screen.setPointerCapture(event.pointerId);
      paw.hidden = true;
      board.touch(this.#under(event));
    });
    screen.addEventListener('pointermove', (event) => {
      if (event.pointerId === this.#pointer) board.slide(this.#under(event));
    });
    screen.addEventListener('lostpointercapture', (event) => {
      if (event.pointerId !== this.#pointer) return;
      this.#pointer = undefined;
      board.lift();
    });
    screen.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /**
   * @param {string} button
   * @param {boolean} down
   */
  setKey(button, down) {
    if (button !== 'A') this.#move(WAYS[button] ?? [0, 0], down ? NUDGE_MS : 0);
    else if (!down) this.#board.lift();
    else if (this.#paw.hidden) this.#move([0, 0], 0);
    else this.#board.touch(this.#place.map(Math.floor));
  }

  /**
   * @param {import('./buttons.js').Buttons} buttons
   * @param {number} ms
   */
  steer(buttons, ms) {
    for (const [button, way] of Object.entries(WAYS)) if (buttons.isDown(button)) this.#move(way, ms);
  }

  /**
   * @param {number[]} way
   * @param {number} ms
   */
  #move(way, ms) {
    const { width, height } = this.#screen;
    this.#place = this.#inside(this.#place.map((at, axis) => at + (way[axis] * width * ms) / CROSSING_MS));
    this.#paw.hidden = false;
    this.#paw.style.left = `${(100 * this.#place[0]) / width}%`;
    this.#paw.style.top = `${(100 * this.#place[1]) / height}%`;
  }

  /** @param {number[]} place */
  #inside([x, y]) {
    const { width, height } = this.#screen;
    return [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
  }

  /** @param {PointerEvent} event */
  #under({ clientX, clientY }) {
    const box = this.#screen.getBoundingClientRect();
    const scale = this.#screen.width / box.width;
    return this.#inside([(clientX - box.left) * scale, (clientY - box.top) * scale]).map(Math.floor);
  }
}
