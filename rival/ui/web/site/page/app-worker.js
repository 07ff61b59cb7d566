// Runs the app. Nothing that it says reaches the page before the files behind it are in the browser's storage.

import { changesBetween, restore, survey } from "./home.js";
import { startPython } from "./python.js";
import { readFiles, readNote, Superseded, write } from "./store.js";

const WORTH_KEEPING = /\.(sqlite|toml)$/; // A game, or cards.

/** @type {unknown[][]} */
const held = [];
/** @type {any} */
let FS;
/** @type {import("./home.js").Survey} */
let stored;
/** @type {{ receive(text: string): void } | undefined} */
let tab;
/** @type {"idle" | "storing" | "failed"} It stays failed until the player tries again. */
let state = "idle";
/** @type {unknown} The game or the menu, whichever was shown last. The next start opens there. */
let screen;
let hasSomethingToLose = false;

/** @param {unknown} error */
const lastLine = (error) => String(error).trim().split("\n").at(-1);

/** @param {string} text */
function hold(text) {
  const message = JSON.parse(text);
  const [kind, sheet] = message;
  if (kind === "give file" && state === "failed") return postMessage(message); // A backup is the way out.
  if (kind === "sheet" && sheet.place !== "other") screen = sheet;
  held.push(message);
}

async function store() {
  state = "storing";
  try {
    while (held.length) {
      const count = held.length;
      const found = survey(FS);
      const changes = changesBetween(FS, stored, found);
      const writing = () => write(changes, screen);
      if (changes.length) await writing().catch(writing);
      else writing().catch(() => {}); // Only the last screen is at stake.
      stored = found;
      for (const message of held.splice(0, count)) postMessage(message);
    }
    state = "idle";
  } catch (error) {
    state = "failed";
    return postMessage(error instanceof Superseded ? ["stop", "moved"] : ["not stored", lastLine(error)]);
  }
  if (!hasSomethingToLose && [...stored.keys()].some((path) => WORTH_KEEPING.test(path))) {
    hasSomethingToLose = true;
    postMessage(["something to lose"]);
  }
}

onmessage = ({ data }) => {
  if (state === "failed" && data[0] === "retry") state = "idle";
  if (state !== "failed" || data[0] === "backup") tab?.receive(JSON.stringify(data));
  if (state === "idle") store();
};

/**
 * Odds are worked out by a second Python, so that they never hold up a tap.
 * @param {(reply: string) => void} reply @param {() => void} stopped
 */
function startOdds(reply, stopped) {
  const worker = new Worker(new URL("odds-worker.js", import.meta.url), { type: "module" });
  const fail = () => {
    worker.terminate();
    stopped();
  };
  worker.onerror = fail;
  worker.onmessage = ({ data }) => (data ? reply(data) : fail());
  return (/** @type {string} */ request) => worker.postMessage(request);
}

async function run() {
  const python = startPython();
  const records = await readFiles().catch((error) => postMessage(["stop", "no-storage", lastLine(error)]));
  if (!records) return;
  const last = await readNote("screen");
  const pyodide = await python;
  FS = pyodide.FS;
  restore(FS, records);
  stored = survey(FS);
  tab = pyodide.pyimport("rival.ui.web.site.workers").open_tab(hold, startOdds, last?.place === "game");
  postMessage(["started"]);
}

run().catch((error) => postMessage(["stop", "broken", lastLine(error)]));
