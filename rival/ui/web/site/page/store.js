// The browser's storage: a copy of the data folder, a record for each file, and the last screen.

// Sites under one host share their storage, so each path has its own.
export const SITE = `rival ${new URL("..", import.meta.url).pathname}`;

let connection = null;

export class Superseded extends Error {}

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(SITE, 1);
    request.onupgradeneeded = () => ["files", "notes"].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// All of `work` is stored, or none of it. The promise is kept only once it has been.
async function transact(mode, durability, work) {
  try {
    connection ??= await open();
    const transaction = connection.transaction(["files", "notes"], mode, { durability });
    return await new Promise((resolve, reject) => {
      const fail = (error) => (reject(error), transaction.abort());
      transaction.onabort = () => reject(transaction.error ?? new Error("The write was abandoned."));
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

export async function readNote(name) {
  return (await transact("readonly", "default", (files, notes) => notes.get(name))).result;
}

export function writeNote(name, value) {
  return transact("readwrite", "relaxed", (files, notes) => notes.put(value, name));
}

// Read every file, and from now on be the only one that may write them.
export async function takeOver(owner) {
  const [paths, contents] = await transact("readwrite", "default", (files, notes) => {
    notes.put(owner, "owner");
    return [files.getAllKeys(), files.getAll()];
  });
  return paths.result.map((path, place) => [path, contents.result[place]]);
}

// `changes` has a path with its new record, or with null if the file is gone.
export function write(owner, changes, screen) {
  return transact("readwrite", changes.length ? "strict" : "relaxed", (files, notes, fail) => {
    notes.get("owner").onsuccess = ({ target }) => target.result === owner || fail(new Superseded());
    for (const [path, record] of changes) record ? files.put(record, path) : files.delete(path);
    notes.put(screen, "screen");
  });
}
