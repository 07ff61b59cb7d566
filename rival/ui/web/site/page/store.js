// The browser's storage: a copy of the data folder, a record for each file, and the last screen.

// Sites under one host share their storage, so each path has its own.
export const SITE = `rival ${new URL("..", import.meta.url).pathname}`;

let connection = null;
let revision;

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

export async function readFiles() {
  const read = (files, notes) => [files.getAllKeys(), files.getAll(), notes.get("revision")];
  const [paths, records, stored] = await transact("readonly", "default", read);
  revision = stored.result;
  return paths.result.map((path, place) => [path, records.result[place]]);
}

// Each change is a path with its new record, or with null if the file is gone.
// Nothing is written if another tab has changed the files since this one read them.
export async function write(changes, screen) {
  const [expected, next] = [revision, changes.length ? crypto.randomUUID() : revision];
  await transact("readwrite", changes.length ? "strict" : "relaxed", (files, notes, fail) => {
    notes.get("revision").onsuccess = ({ target }) => target.result === expected || fail(new Superseded());
    for (const [path, record] of changes) record ? files.put(record, path) : files.delete(path);
    notes.put(next, "revision");
    notes.put(screen, "screen");
  });
  if (changes.length) revision = next;
}
