// Reads and writes a picked drive. What to write is the planner's business.

import { _ } from './words.js';

/** @typedef {[path: string, data?: Uint8Array<ArrayBuffer>]} Step without data, it is a removal */

export const IS_MAC = navigator.platform.startsWith('Mac');

/** @param {FileSystemFileHandle} handle */
async function bytesOf(handle) {
  return new Uint8Array(await (await handle.getFile()).arrayBuffer());
}

/**
 * @param {unknown} error
 * @param {string[]} names
 */
export function isOneOf(error, ...names) {
  return error instanceof DOMException && names.includes(error.name);
}

/**
 * The start of one file at the top of the drive, if it is there.
 * @param {FileSystemDirectoryHandle} drive
 * @param {string} name
 */
export async function startOf(drive, name) {
  try {
    const file = await (await drive.getFileHandle(name)).getFile();
    return new Uint8Array(await file.slice(0, 4096).arrayBuffer());
  } catch (error) {
    if (isOneOf(error, 'NotFoundError', 'TypeMismatchError')) return null;
    throw error;
  }
}

/**
 * Copies a folder into Python's file system.
 * @param {FileSystemDirectoryHandle} folder
 * @param {import('./python.js').Python} python
 * @param {string} to
 */
export async function copy(folder, python, to) {
  python.FS.mkdirTree(to);
  for await (const [name, handle] of folder.entries()) {
    const path = `${to}/${name}`;
    try {
      if (handle.kind === 'file') python.FS.writeFile(path, await bytesOf(/** @type {FileSystemFileHandle} */ (handle)));
      else await copy(/** @type {FileSystemDirectoryHandle} */ (handle), python, path);
    } catch (error) {
      // The computer's own folders may be closed to us. Any other must be read, to be backed up.
      if (!/^(\.|System Volume Information$|\$RECYCLE)/.test(name) || handle.kind === 'file') throw error;
    }
  }
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 */
async function remove(folder, name) {
  await folder.removeEntry(name).catch((error) => {
    if (!isOneOf(error, 'NotFoundError')) throw error;
  });
}

/**
 * Takes one step, and reads back what it wrote.
 * @param {FileSystemDirectoryHandle} drive
 * @param {Step} step
 */
export async function take(drive, [path, data]) {
  await drive.getFileHandle('boot_out.txt'); // once it is unplugged, its place may be a plain folder
  const names = path.split('/');
  const name = /** @type {string} */ (names.pop());
  let folder = drive;
  for (const inner of names) folder = await folder.getDirectoryHandle(inner, { create: true });
  if (!data) return remove(folder, name);
  const file = await folder.getFileHandle(name, { create: true });
  const writer = await file.createWritable();
  await writer.write(data);
  await writer.close();
  if (IS_MAC) await remove(folder, `._${name}`); // its attributes would take 4 KB for each file
  const back = await bytesOf(file);
  if (back.length !== data.length || back.some((byte, at) => byte !== data[at])) {
    throw new Error(_('{path} reads back differently', { path }));
  }
}
