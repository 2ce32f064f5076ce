// The teacher's page.

import { forgetBackups, showBackups } from './backups.js';
import { ClassCarpets } from './class-carpets.js';
import { classLink, form, takeSettings } from './class-form.js';
import { causeOf, download, make, offerLink, onClick, part, sentence } from './dom.js';
import { IS_MAC, isOneOf } from './drive.js';
import { Installer } from './installer.js';
import { keepOffline } from './offline.js';
import { startPyodide } from './python.js';
import { keepTheWayBack } from './way-back.js';
import { _ } from './words.js';

/** @type {((options: object) => Promise<FileSystemDirectoryHandle>) | undefined} */
const pickFolder = Reflect.get(window, 'showDirectoryPicker')?.bind(window);
const [waiting, doing, why, problems] = ['waiting', 'doing', 'why', 'problems'].map((id) => part(id, HTMLElement));
const buttons = ['install', 'zip', 'add'].map((id) => part(id, HTMLButtonElement));
const progress = part('progress', HTMLProgressElement);

/** @param {string} reason */
function offerTheZip(reason) {
  why.textContent = reason;
  why.hidden = false;
  part('by-hand', HTMLDetailsElement).open = true;
}

/** @param {boolean} busy */
function setBusy(busy) {
  for (const button of buttons) button.disabled = busy;
  progress.hidden = !busy;
  window.onbeforeunload = busy ? (event) => event.preventDefault() : null;
}

/** @param {import('./installer.js').Outcome} outcome */
function report({ board, words, failed, notes }) {
  doing.textContent = words;
  doing.className = failed ? 'bad' : 'good';
  const told = make('span', { className: failed ? 'bad' : '' }, failed ? words : words.split('.')[0] + '.');
  part('boards', HTMLElement).append(
    make('li', {}, make('b', {}, board && `${board}: `), told, ...notes.map((it) => make('small', {}, sentence(it)))));
  buttons[0].textContent = failed ? _('Pick the CIRCUITPY drive') : _('Next board');
  buttons[0].focus();
}

async function pickTheDrive() {
  try {
    return await pickFolder?.({ mode: 'readwrite' });
  } catch (error) {
    offerTheZip(isOneOf(error, 'AbortError')
      ? _('No drive was picked, or editing it was not allowed. If your school forbids that, copy the zip by hand.')
      : _('This browser is set not to let a page write to a drive, perhaps by your school. Copy the zip by hand.'));
  }
}

/**
 * @param {Installer} installer
 * @param {ClassCarpets} carpets
 */
function connect(installer, carpets) {
  const takeTheForm = () => {
    const wrong = takeSettings(installer.classSet);
    problems.replaceChildren(...wrong.map((it) => make('li', {}, it)));
    carpets.giveTo(installer.classSet);
    return !wrong.length;
  };
  const formIsRight = () => {
    const right = form.reportValidity() && takeTheForm();
    if (!right && form.checkValidity()) problems.scrollIntoView({ block: 'center' });
    return right;
  };
  form.addEventListener('change', () => progress.hidden && form.checkValidity() && takeTheForm());

  onClick('install', async () => {
    const drive = formIsRight() && (await pickTheDrive());
    if (!drive) return;
    why.hidden = true;
    doing.className = '';
    setBusy(true);
    const outcome = await installer.install(drive, (words, share = 0) => {
      if (doing.textContent !== words) doing.textContent = words;
      progress.value = share;
    });
    setBusy(false);
    report(outcome);
  });
  onClick('zip', async () => {
    if (!formIsRight()) return;
    const [board, screen] = part('kind', HTMLSelectElement).value.split(' ');
    try {
      download(...(await installer.zip(board, screen, part('mac', HTMLInputElement).checked)));
    } catch (error) {
      offerTheZip(causeOf(error));
    }
  });
}

if (pickFolder) showBackups().catch(() => {}); // a browser that keeps nothing has none
else {
  part('direct', HTMLElement).hidden = true;
  offerTheZip(isSecureContext
    ? _('This browser cannot write to a drive. Chrome and Edge can, on a computer. Here, copy the zip by hand.')
    : _('A page can write to a drive only if its address begins with https. Here, copy the zip by hand.'));
}
keepTheWayBack();
part('mac', HTMLInputElement).checked = IS_MAC;
part('kind', HTMLSelectElement).value = 'pybadge ';
onClick('forget', () => confirm(_('Forget this browser’s copies of the backups?')) && forgetBackups());
onClick('share', async () => {
  if (!form.reportValidity()) return;
  const said = await offerLink(part('link', HTMLInputElement), classLink());
  part('shared', HTMLElement).textContent = [said, _('It has no lock, carpets or further settings.')].join(' ');
});

try {
  const python = await startPyodide('installer');
  connect(new Installer(python), new ClassCarpets(python.pyimport('catgames_desktop.games.wolle.workshop')));
  waiting.hidden = true;
  setBusy(false);
  keepOffline(true);
} catch (error) {
  console.error(error);
  waiting.className = 'bad';
  waiting.textContent = _('The installer did not start: {why}', { why: causeOf(error) });
}
