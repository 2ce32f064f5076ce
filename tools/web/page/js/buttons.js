// The eight buttons, as the keyboard, the drawn buttons and gamepads press them.

/** @type {Record<string, string>} */
const KEYBOARD = {
  arrowup: 'UP', arrowdown: 'DOWN', arrowleft: 'LEFT', arrowright: 'RIGHT',
  a: 'A', ' ': 'A', b: 'B', escape: 'B', backspace: 'B', enter: 'START', q: 'SELECT', '?': 'SELECT', s: 'SHAKE',
};
/** The numbers of a standard gamepad's buttons. */
const GAMEPAD = { A: 0, B: 1, SELECT: 8, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };
const STICK = [['LEFT', 'RIGHT'], ['UP', 'DOWN']];
const PUSHED = 0.5;

export class Buttons {
  /** @type {Map<string, string>} which button each key, finger or gamepad holds down */
  #holders = new Map();
  #change;

  /**
   * @param {HTMLElement} screen
   * @param {(button: string, down: boolean) => void} change
   */
  constructor(screen, change) {
    this.#change = change;
    window.addEventListener('keydown', (event) => this.#keyDown(event));
    window.addEventListener('keyup', (event) => this.#release(event.code) && event.preventDefault());
    window.addEventListener('blur', () => [...this.#holders.keys()].forEach((holder) => this.#release(holder)));
    for (const drawn of document.querySelectorAll('button')) {
      if (drawn.dataset.key) this.#listenTo(drawn, drawn.dataset.key, screen);
    }
  }

  /** @param {string} button */
  isDown(button) {
    return [...this.#holders.values()].includes(button);
  }

  /** Gamepads send no events, so this is called for each frame. */
  pollGamepads() {
    const down = new Set();
    for (const pad of navigator.getGamepads?.() ?? []) {
      for (const [button, number] of Object.entries(GAMEPAD)) if (pad?.buttons[number]?.pressed) down.add(button);
      STICK.forEach(([low, high], axis) => {
        const push = pad?.axes[axis] ?? 0;
        if (Math.abs(push) > PUSHED) down.add(push < 0 ? low : high);
      });
    }
    for (const button of Object.keys(GAMEPAD)) {
      if (down.has(button)) this.#press(`gamepad ${button}`, button);
      else this.#release(`gamepad ${button}`);
    }
  }

  /**
   * @param {string} holder
   * @param {string} button
   */
  #press(holder, button) {
    if (this.#holders.has(holder)) return;
    const wasDown = this.isDown(button);
    this.#holders.set(holder, button);
    if (!wasDown) this.#tell(button, true);
  }

  /** @param {string} holder */
  #release(holder) {
    const button = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (button && !this.isDown(button)) this.#tell(button, false);
    return Boolean(button);
  }

  /**
   * @param {string} button
   * @param {boolean} down
   */
  #tell(button, down) {
    document.querySelector(`[data-key="${button}"]`)?.classList.toggle('down', down);
    this.#change(button, down);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const focused = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || focused.matches('select')) return;
    const usesFocus = [' ', 'Enter'].includes(event.key) && focused.matches('a, button');
    const button = usesFocus ? focused.dataset.key : KEYBOARD[event.key.toLowerCase()];
    if (!button) return;
    event.preventDefault();
    this.#press(event.code, button);
  }

  /**
   * @param {HTMLElement} drawn
   * @param {string} button
   * @param {HTMLElement} screen
   */
  #listenTo(drawn, button, screen) {
    drawn.addEventListener('pointerdown', (event) => {
      drawn.setPointerCapture(event.pointerId);
      this.#press(`pointer ${event.pointerId}`, button);
    });
    drawn.addEventListener('lostpointercapture', (event) => this.#release(`pointer ${event.pointerId}`));
    drawn.addEventListener('mousedown', (event) => {
      event.preventDefault(); // or it would take the focus, and with it Space and Enter
      screen.focus();
    });
    drawn.addEventListener('contextmenu', (event) => event.preventDefault());
    drawn.addEventListener('click', (event) => {
      if (event.detail) return; // only a screen reader clicks with no pointer
      this.#press('reader', button);
      this.#release('reader');
    });
  }
}
