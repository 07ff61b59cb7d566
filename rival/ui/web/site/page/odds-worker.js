// Works out the odds that were last asked for. An empty message says that it cannot.

import { startPython } from "./python.js";

const workers = startPython().then((pyodide) => pyodide.pyimport("rival.ui.web.site.workers"));
let newest = "";

onmessage = async ({ data }) => {
  newest = data;
  try {
    for (const reply of (await workers).work_out(data)) {
      postMessage(reply);
      await new Promise((resolve) => setTimeout(resolve)); // A newer request may be waiting.
      if (newest !== data) break;
    }
  } catch {
    postMessage(null);
  }
};
