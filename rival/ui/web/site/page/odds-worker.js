// Works out the odds that were last asked for. An empty message says that it cannot.

import { startPython } from "./python.js";

const workers = startPython().then((pyodide) => pyodide.pyimport("rival.ui.web.site.odds"));
let newest = "";

function pause() {
  const { port1, port2 } = new MessageChannel(); // A timer is slowed down in a hidden tab.
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

onmessage = async ({ data }) => {
  newest = data;
  try {
    for (const reply of (await workers).work_out(data)) {
      postMessage(reply);
      await pause();
      if (newest !== data) break;
    }
  } catch {
    postMessage(null);
  }
};
