// Starts Pyodide, and unpacks library.bin: the app, and all that Python did not need in order to start.

import { HOME, putFile } from "./home.js";
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const LIBRARY = "/library";

async function fetchLibrary() {
  const reply = await fetch(new URL("library.bin", import.meta.url));
  if (!reply.ok) throw new Error(`library.bin cannot be fetched: status ${reply.status}.`);
  return reply.arrayBuffer();
}

export async function startPython() {
  const env = { RIVAL_HOME: HOME, PYTHONDONTWRITEBYTECODE: "1" };
  const indexURL = new URL(".", import.meta.url).href;
  const [pyodide, library] = await Promise.all([loadPyodide({ createPyodideModule, indexURL, env }), fetchLibrary()]);
  const unpack = pyodide.runPython(`
    import marshal, sys, compression.zstd
    sys.path.insert(0, "${LIBRARY}")
    lambda packed: marshal.loads(compression.zstd.decompress(packed.to_bytes()))
  `);
  const files = unpack(library);
  for (const [name, bytes] of files.toJs()) putFile(pyodide.FS, `${LIBRARY}/${name}`, bytes);
  files.destroy();
  return pyodide;
}
