// Starts Pyodide, and unpacks library.bin: the app, and all that Python did not need in order to start.

import { HOME } from "./home.js";
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const LIBRARY = "/library";
const BLOCK = 512; // Of a tar file.

async function fetchLibrary() {
  const reply = await fetch(new URL("library.bin", import.meta.url));
  if (!reply.ok) throw new Error(`library.bin cannot be fetched: status ${reply.status}.`);
  return reply.arrayBuffer();
}

/** @param {any} FS Emscripten's file system. @param {Uint8Array} tar */
function unpack(FS, tar) {
  const decoder = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0", 1)[0];
  const folders = new Set();
  for (let at = 0; tar[at]; ) {
    const path = [LIBRARY, text(at + 345, 155), text(at, 100)].filter(Boolean).join("/");
    const [folder, size] = [path.slice(0, path.lastIndexOf("/")), parseInt(text(at + 124, 12), 8)];
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

export async function startPython() {
  const env = { RIVAL_HOME: HOME, PYTHONDONTWRITEBYTECODE: "1" };
  const indexURL = new URL(".", import.meta.url).href;
  const [pyodide, library] = await Promise.all([loadPyodide({ createPyodideModule, indexURL, env }), fetchLibrary()]);
  const decompress = pyodide.runPython(`
    import sys, compression.zstd
    sys.path.insert(0, "${LIBRARY}")
    lambda packed: compression.zstd.decompress(packed.to_bytes())
  `);
  const tar = decompress(library);
  unpack(pyodide.FS, tar.toJs());
  tar.destroy();
  return pyodide;
}
