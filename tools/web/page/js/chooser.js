// The list of boards. To choose one loads the page again, with that board in its address.

import { part } from './dom.js';

const chooser = part('board', HTMLSelectElement);

/** @param {string} running the board that the page has */
export function offerOtherBoards(running) {
  let isBrowsing = false; // an arrow key changes a closed list at once, on the way to another board
  const go = () => {
    if (chooser.value === running) return;
    const address = new URLSearchParams(location.search);
    address.set('board', chooser.value);
    address.delete('screen');
    location.search = String(address);
  };
  chooser.value = running;
  chooser.addEventListener('keydown', ({ key }) => {
    isBrowsing = key.startsWith('Arrow');
    if (key === 'Enter') go();
  });
  chooser.addEventListener('keyup', () => (isBrowsing = false));
  chooser.addEventListener('change', () => isBrowsing || go());
  chooser.addEventListener('blur', go);
}
