// Runs the app. Nothing that it says reaches the page before the files behind it are in the browser's storage.

import { Home } from "./home.js";
import { Picture } from "./picture.js";
import { startPython } from "./python.js";
import { readFiles, Superseded, write } from "./store.js";

const picture = new Picture();
const held = [];
let home, tab;
let state = "idle"; // Or "storing", or "failed" until the player tries again.
let started;
const opening = new Promise((resolve) => (started = resolve));

const post = (kind, detail) => postMessage([kind, detail]);
const describe = ({ name, message }) => ({ name, message });

function hold(text) {
  const [kind, detail] = JSON.parse(text);
  if (kind === "give file" && state === "failed") return post(kind, detail); // A backup is the way out.
  if (kind === "frame") picture.add(detail);
  held.push([kind, detail]);
  if (state === "idle") store();
}

async function store() {
  state = "storing";
  try {
    while (held.length) {
      const [count, [changes, stored]] = [held.length, home.unstored()];
      const writing = () => write(changes, picture.rows);
      if (changes.length) await writing().catch(writing);
      else writing().catch(() => {}); // Only the last screen is at stake.
      stored();
      for (const message of held.splice(0, count)) postMessage(message);
    }
    state = "idle";
  } catch (error) {
    state = "failed";
    post(error instanceof Superseded ? "superseded" : "not stored", describe(error));
  }
}

onmessage = ({ data: [kind, detail] }) => {
  if (kind === "start") return started(detail);
  if (kind === "retry") return state === "failed" && store().then(() => state === "idle" && post("stored"));
  if (kind === "resize") picture.crop(detail);
  if (state !== "failed" || kind === "backup" || kind === "resize") tab?.receive(JSON.stringify([kind, detail]));
};

// Odds are worked out by a second Python, so that they never hold up a tap.
function startOdds(reply, stopped) {
  const worker = new Worker(new URL("odds-worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => (worker.terminate(), stopped());
  worker.onmessage = ({ data }) => (data ? reply(data) : worker.onerror());
  return (request) => worker.postMessage(request);
}

async function run() {
  const python = startPython();
  const records = await readFiles().catch((error) => post("no storage", describe(error)));
  if (!records) return;
  const pyodide = await python;
  home = new Home(pyodide.FS, records);
  const { open_tab } = pyodide.pyimport("rival.ui.web.site.workers");
  const { touch, width, height } = await opening;
  tab = open_tab(hold, startOdds, touch, width, height);
  post("started");
  await tab.run();
}

run().catch((error) => post("broken", describe(error)));
