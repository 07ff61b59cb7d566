// The site: the app runs on this device, in a worker.

import { lastScreen } from "./last-screen.js";
import { ask, cover, flag } from "./notices.js";
import { keepOnDevice, lookForUpdate } from "./offline.js";
import { openPage } from "./page.js";
import { readNote, SITE, writeNote } from "./store.js";
import { terminal } from "./terminal.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;
const MAY_BE_CLEARED = `This browser has not promised to keep your games and cards. Safari clears them after seven \
days without a visit, and any browser may when it is short of space.

Add Rival to the home screen, from the browser's Share button or menu, and play it from there. Keep a backup too: \
on an iPhone, importing one is how games get from Safari to the home screen.`;
const NOT_OFFLINE = "Rival could not be kept on this device, so it will need the network each time that it opens.";

const again = (label) => ({ label, run: () => location.reload() });
const backUp = { label: "Download a backup", run: () => worker.postMessage(["backup", null]) };
let worker = null;
let ready = false;

// A tap on the last screen is dropped: the player must first see that it is still the question.
function send(kind, detail) {
  if (ready || kind === "resize") worker?.postMessage([kind, detail]);
}

function stop(text, ...choices) {
  worker?.terminate();
  worker = null;
  flag();
  cover(text, ...choices);
}

const movedAway = () => stop("Rival is now open in another tab.", again("Play here"));

const STOPS = {
  ended: (fault) => stop(`${fault || "Rival has closed."} Every step is saved.`, again("Open it again")),
  broken: ({ message }) => stop(`Rival cannot run in this browser. ${message.trim().split("\n").at(-1)}`, again("Try again")),
  superseded: movedAway,
  "no storage": (error) => stop(`${storageFault(error)} Rival cannot save a game, so it has not started.`, again("Try again")),
  "not stored": (error) =>
    cover(
      `${storageFault(error)} Your last step is not saved, so it is not shown. Every earlier one is saved.`,
      { label: "Try again", run: () => worker.postMessage(["retry"]) },
      backUp,
      again("Go back to the last saved step"),
    ),
  stored: () => cover(),
  started: () => send("resize", terminal.size),
};

function storageFault({ name, message }) {
  if (name === "QuotaExceededError") return "This browser's storage is full. Free some space on the device.";
  return `This browser refuses its storage (${message.replace(/\.$/, "")}). Allow site data, and leave private browsing.`;
}

// Gives whether this tab may go on. The lock is held until the tab closes, or another takes it.
function lock(options) {
  return new Promise((resolve) => {
    const granted = (held) => (resolve(Boolean(held)), held && new Promise(() => {}));
    const lost = ({ name }) => (name === "AbortError" && !options.signal?.aborted ? movedAway() : resolve(true));
    navigator.locks.request(SITE, options, granted).catch(lost);
  });
}

// Only one tab plays. The lock tells the player so; store.js is what keeps a second tab from writing.
async function takeTurn() {
  if (await lock({ ifAvailable: true })) return;
  await new Promise((resolve) => {
    const queue = new AbortController();
    const run = () => (queue.abort(), resolve(lock({ steal: true })));
    cover("Rival is open in another tab.", { label: "Play here", run });
    lock({ signal: queue.signal }).then(resolve); // The other tab may close.
  });
}

async function warnIfUnprotected() {
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  if (Date.now() - ((await readNote("warned")) ?? 0) < WEEK_MS) return;
  await ask(MAY_BE_CLEARED, { label: "Play on" }, backUp);
  await writeNote("warned", Date.now());
}

async function start() {
  const waiting = await lastScreen;
  if (!isSecureContext) return stop("This site needs an https address, or localhost.");
  if (!navigator.locks || !window.DecompressionStream) return stop("This browser is too old to run Rival.");
  const offline = await keepOnDevice();
  await takeTurn();
  cover(waiting ? "" : "Opening Rival…");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // Paint that first.
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => STOPS.broken({ message: message ?? "One of its files cannot be fetched." });
  let receive;
  worker.onmessage = async ({ data: [kind, detail] }) => {
    if (kind === "ended") receive(kind);
    if (kind in STOPS) return STOPS[kind](detail);
    const first = kind === "outline" && !ready;
    if (first) {
      ready = true;
      waiting?.remove();
      flag();
      cover();
    }
    receive(kind, detail);
    if (!first) return;
    lookForUpdate();
    if (!offline) await ask(NOT_OFFLINE, { label: "Play on" });
    await warnIfUnprotected().catch(() => {}); // A fault in the storage is said at the next step.
  };
  receive = await openPage(send);
  worker?.postMessage(["start", { touch: terminal.touch, ...terminal.size }]);
}

start();
