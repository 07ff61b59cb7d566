// Runs compiling.py in Pyodide under Node.js, since only the browser's own Python can compile for it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const work = process.argv[2];
const indexURL = join(work, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL, // Pyodide would read it off a stack trace, which brackets in the path would garble.
  env: {
    RIVAL_HOME: "/rival",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0", // The same source must give the same version.
    PYTHONNODEBUGRANGES: "1", // Lines are enough for a traceback, and columns are large.
  },
});
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(`
    import sys
    import compression.zstd
    at_start = list(sys.modules)
    sys.path.append("/work/library")
    from rival.ui.web.site.compiling import pack
    pack("/work/library", "/work/files", at_start)
  `);
  process.exit(0);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
