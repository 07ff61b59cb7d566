// The data folder in Python's memory, and what in it has changed. FS is Emscripten's file system.

export const HOME = "/rival";

/** @typedef {Map<string, unknown>} Survey A stamp for each file, which differs once the file does. */

/** @param {any} FS @param {string} path @param {Uint8Array} bytes */
export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

/** @param {any} FS @param {[string, import("./store.js").StoredFile][]} records */
export function restore(FS, records) {
  FS.mkdirTree(HOME);
  for (const [path, { bytes, time }] of records) {
    putFile(FS, `${HOME}/${path}`, bytes);
    FS.utime(`${HOME}/${path}`, time, time);
  }
}

/** @param {any} FS @param {Survey} found @returns {Survey} */
export function survey(FS, folder = "", found = new Map()) {
  for (const name of FS.readdir(`${HOME}/${folder}`)) {
    if (name === "." || name === "..") continue;
    const { mode, ino, size, mtime } = FS.stat(`${HOME}/${folder}${name}`);
    // A second write in this tick of the clock would leave the same time, so such a stamp matches no other.
    const stamp = Number(mtime) === Date.now() ? Symbol() : `${ino} ${size} ${Number(mtime)}`;
    if (FS.isDir(mode)) survey(FS, `${folder}${name}/`, found);
    else found.set(folder + name, stamp);
  }
  return found;
}

/** @param {any} FS @param {Survey} before @param {Survey} now @returns {import("./store.js").Change[]} */
export function changesBetween(FS, before, now) {
  const read = (/** @type {string} */ path) => ({ bytes: FS.readFile(path), time: Number(FS.stat(path).mtime) });
  return [...new Set([...before.keys(), ...now.keys()])]
    .filter((path) => before.get(path) !== now.get(path))
    .map((path) => [path, now.has(path) ? read(`${HOME}/${path}`) : null]);
}
