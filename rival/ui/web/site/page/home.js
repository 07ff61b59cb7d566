// The data folder in Python's memory, and what in it the browser's storage does not have yet.

export const HOME = "/rival";

/** @typedef {Map<string, { time: number, stamp: string, bytes?: Uint8Array }>} Survey */

export class Home {
  #FS;
  #stored;

  /** @param {any} FS Emscripten's file system. @param {[string, import("./store.js").StoredFile][]} records */
  constructor(FS, records) {
    this.#FS = FS;
    FS.mkdirTree(HOME);
    for (const [path, { bytes, time }] of records) {
      FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`${HOME}/${path}`, bytes, { canOwn: true });
      FS.utime(`${HOME}/${path}`, time, time);
    }
    this.#stored = this.#survey();
  }

  get paths() {
    return [...this.#stored.keys()];
  }

  // The changes, and a function to call once they are stored.
  unstored() {
    const found = this.#survey();
    /** @type {import("./store.js").Change[]} */
    const changes = this.paths.filter((path) => !found.has(path)).map((path) => [path, null]);
    for (const [path, file] of found) {
      const known = this.#stored.get(path);
      // A second write in the same tick of a coarse clock leaves the same time, so recent files are compared.
      const recent = Date.now() - file.time < 1000;
      if (known?.stamp === file.stamp && !known.bytes) continue;
      const bytes = this.#FS.readFile(`${HOME}/${path}`);
      if (recent) file.bytes = bytes;
      const differs = known?.stamp !== file.stamp || indexedDB.cmp(known.bytes, bytes);
      if (differs) changes.push([path, { bytes, time: file.time }]);
    }
    return { changes, stored: () => (this.#stored = found) };
  }

  /** @param {Survey} found @returns {Survey} */
  #survey(folder = "", found = new Map()) {
    for (const name of this.#FS.readdir(`${HOME}/${folder}`)) {
      if (name === "." || name === "..") continue;
      const { mode, ino, size, mtime } = this.#FS.stat(`${HOME}/${folder}${name}`);
      if (this.#FS.isDir(mode)) this.#survey(`${folder}${name}/`, found);
      else found.set(folder + name, { time: Number(mtime), stamp: `${ino} ${size} ${Number(mtime)}` });
    }
    return found;
  }
}
