// The browser's storage: a copy of the data folder, a record for each file, and the last screen.

// Sites under one host share their storage, so each path has its own.
export const SITE = `rival ${new URL("..", import.meta.url).pathname}`;

/** @typedef {{ bytes: Uint8Array, time: number }} StoredFile */
/** @typedef {[path: string, record: StoredFile | null]} Change With null, the file is gone. */

/** @type {IDBDatabase | null} */
let connection = null;
/** @type {string | undefined} */
let revision;

export class Superseded extends Error {}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(SITE, 1);
    request.onupgradeneeded = () => ["files", "notes"].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * All of `work` is stored, or none of it. The promise is kept only once it has been.
 * @template T
 * @param {IDBTransactionMode} mode @param {IDBTransactionDurability} durability
 * @param {(files: IDBObjectStore, notes: IDBObjectStore, fail: (error: unknown) => void) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, durability, work) {
  try {
    connection ??= await open();
    const transaction = connection.transaction(["files", "notes"], mode, { durability });
    return await new Promise((resolve, reject) => {
      const fail = (/** @type {unknown} */ error) => {
        reject(error);
        transaction.abort();
      };
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      try {
        const result = work(transaction.objectStore("files"), transaction.objectStore("notes"), fail);
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        fail(error);
      }
    });
  } catch (error) {
    connection?.close(); // iOS drops connections while a page sleeps, so the next try makes a new one.
    connection = null;
    throw error;
  }
}

/** @param {string} name */
export async function readNote(name) {
  return (await transact("readonly", "default", (files, notes) => notes.get(name))).result;
}

/** @param {string} name @param {unknown} value */
export function writeNote(name, value) {
  return transact("readwrite", "relaxed", (files, notes) => notes.put(value, name));
}

/** @returns {Promise<[string, StoredFile][]>} */
export async function readFiles() {
  const { paths, records, stored } = await transact("readonly", "default", (files, notes) => ({
    paths: files.getAllKeys(),
    records: files.getAll(),
    stored: notes.get("revision"),
  }));
  revision = stored.result;
  return paths.result.map((path, place) => [String(path), records.result[place]]);
}

/**
 * Nothing is written if another tab has changed the files since this one read them.
 * @param {Change[]} changes @param {unknown} screen
 */
export async function write(changes, screen) {
  const [expected, next] = [revision, changes.length ? crypto.randomUUID() : revision];
  await transact("readwrite", changes.length ? "strict" : "relaxed", (files, notes, fail) => {
    const stored = notes.get("revision");
    stored.onsuccess = () => stored.result === expected || fail(new Superseded());
    for (const [path, record] of changes) {
      if (record) files.put(record, path);
      else files.delete(path);
    }
    notes.put(next, "revision");
    notes.put(screen, "screen");
  });
  if (changes.length) revision = next;
}
