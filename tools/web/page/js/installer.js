// Takes one drive from whatever it holds to Cat Games, by the plan of browser/setting_up.py.

import { saveBackup } from './backups.js';
import { causeOf, sentence } from './dom.js';
import { copy, isOneOf, startOf, take } from './drive.js';
import { fetchFile, put } from './python.js';
import { _ } from './words.js';

/** @typedef {{board: string, words: string, failed: boolean, notes: string[]}} Outcome */

const COPY = '/picked';
const BUNDLE = '/bundles/bundle.zip';

/** @param {unknown} error */
function trouble(error) {
  if (isOneOf(error, 'InvalidStateError', 'NoModificationAllowedError')) {
    return _('The drive cannot be written to. Switch the board off and on, and pick it again.');
  }
  if (isOneOf(error, 'QuotaExceededError')) return _('The drive is full. Move some files off it, and pick it again.');
  if (isOneOf(error, 'NotFoundError')) return _('The drive has gone. Plug the board in, and pick it again.');
  if (isOneOf(error, 'AbortError', 'NotAllowedError', 'SecurityError')) {
    return _('The browser refused a file: {why} Copy the zip by hand instead.', { why: sentence(causeOf(error)) });
  }
  return _('{why} Pick the drive again.', { why: sentence(causeOf(error)) });
}

export class Installer {
  #python;
  #settingUp;

  /** @param {import('./python.js').Python} python */
  constructor(python) {
    this.#python = python;
    this.#settingUp = python.pyimport('catgames_desktop.browser.setting_up');
    this.classSet = this.#settingUp.ClassSet();
  }

  /**
   * @param {string} board
   * @param {string} screen
   * @param {boolean} forAMac
   * @returns {Promise<[name: string, data: Uint8Array<ArrayBuffer>]>}
   */
  async zip(board, screen, forAMac) {
    await this.#fetchBundle(this.#settingUp.downloads.stem(board, screen));
    return this.classSet.download(board, screen, BUNDLE, forAMac).toJs();
  }

  /**
   * @param {FileSystemDirectoryHandle} drive
   * @param {(words: string, share?: number) => void} tell
   * @returns {Promise<Outcome>}
   */
  async install(drive, tell) {
    const job = this.#settingUp.Installation(this.classSet, COPY);
    /** @type {(words: string, failed: boolean) => Outcome} */
    const outcome = (words, failed) => ({ board: job.board, words, failed, notes: job.notes.toJs() });
    let sofar = _('Nothing was changed.');
    try {
      tell(_('Reading the drive…'));
      await this.#plan(drive, job);
      if (job.refusal) return outcome(`${sentence(job.refusal)} ${sofar}`, true);
      /** @type {import('./drive.js').Step[]} */
      const steps = job.steps.toJs();
      if (!steps.length) return outcome(_('It is up to date.'), false);
      if (job.backup) await this.#backUp(job);
      sofar = _('The install is not finished, and will go on from there.');
      for (const [done, step] of steps.entries()) {
        tell(_('Writing the files. Leave the board plugged in.'), done / steps.length);
        await take(drive, step);
      }
      return outcome(_('Installed. Eject the drive, then switch the board off and on.'), false);
    } catch (error) {
      return outcome(`${trouble(error)} ${sofar}`, true);
    }
  }

  /** @param {string} name */
  async #fetchBundle(name) {
    const zip = await (await fetchFile(`bundles/${name}.zip`)).arrayBuffer();
    put(this.#python, [[BUNDLE.slice(1), new Uint8Array(zip)]]);
  }

  /**
   * A folder that was picked by mistake could be huge, so only a board's drive is read whole.
   * @param {FileSystemDirectoryHandle} drive
   * @param {any} job
   */
  async #plan(drive, job) {
    for (const name of ['boot_out.txt', 'INFO_UF2.TXT']) {
      const start = await startOf(drive, name);
      if (start) this.#python.FS.writeFile(`${COPY}/${name}`, start);
    }
    job.identify();
    if (job.refusal) return;
    await copy(drive, this.#python, COPY);
    const bundle = job.bundle();
    if (job.refusal) return;
    await this.#fetchBundle(bundle);
    job.make_plan(BUNDLE);
  }

  /** @param {any} job */
  async #backUp(job) {
    const [name, zip] = job.backup.toJs();
    await saveBackup(name, zip).catch((error) => {
      throw new Error(_('No backup could be made: {why}', { why: causeOf(error) }));
    });
    job.notes.append(_('its own files were saved first, as {name}', { name }));
  }
}
