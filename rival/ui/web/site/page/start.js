// The site: the app runs on this device, in a worker.

import { ask, byId, choices, cover } from "./notices.js";
import { keepOnDevice, lookForUpdate } from "./offline.js";
import { openPage } from "./page.js";
import { draw } from "./screen.js";
import { readNote, SITE, writeNote } from "./store.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

const { receive, greet, handlers } = openPage(send);
/** @type {Worker | null} */
let worker = null;
let isKept = false;

/** @param {unknown[]} message */
function send(...message) {
  worker?.postMessage(message);
}

/** @param {string} notice */
function stop(notice, detail = "") {
  worker?.terminate();
  cover(notice, detail);
}

// What the worker says besides the app's messages.
Object.assign(handlers, {
  stop,
  started() {
    greet();
    lookForUpdate();
    if (!isKept) ask("not-offline");
  },
  "not stored": (detail = "") => cover("not-stored", detail),
  "something to lose": () => warnIfUnprotected().catch(() => {}), // A fault in the storage is said at the next step.
});

// Gives whether this tab may go on. The lock is held until the tab closes, or another takes it.
/** @param {LockOptions} options */
function lock(options) {
  return new Promise((resolve) => {
    navigator.locks
      .request(SITE, options, (held) => {
        resolve(Boolean(held));
        return held && new Promise(() => {});
      })
      .catch(({ name }) => (name === "AbortError" && !options.signal?.aborted ? stop("moved") : resolve(true)));
  });
}

// Only one tab plays. The lock tells the player so; store.js is what keeps a second tab from writing.
async function takeTurn() {
  if (await lock({ ifAvailable: true })) return;
  await new Promise((resolve) => {
    const queue = new AbortController();
    choices["play-here"] = () => {
      queue.abort();
      resolve(lock({ steal: true }));
    };
    cover("elsewhere");
    lock({ signal: queue.signal }).then(resolve); // The other tab may close.
  });
}

async function warnIfUnprotected() {
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  byId("at-risk").hidden = Date.now() - ((await readNote("warned")) ?? 0) < WEEK_MS;
}

choices["explain-risk"] = () => {
  byId("at-risk").hidden = true;
  ask("risk");
  return writeNote("warned", Date.now());
};
choices.retry = () => send("retry");

/** It can be read long before Python has started. @param {import("./screen.js").Sheet | undefined} last */
function showWhileLoading(last) {
  if (!last?.elements) return cover("opening");
  draw(last);
  cover("loading"); // It takes no taps: the player must first see that it is still the question.
}

async function start() {
  if (!isSecureContext || !navigator.locks || !window.DecompressionStream) return stop("unsupported");
  const last = await readNote("screen").catch(() => undefined);
  showWhileLoading(last);
  isKept = await keepOnDevice();
  await takeTurn();
  showWhileLoading(last);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // Paint that first.
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => stop("broken", message);
  worker.onmessage = ({ data }) => receive(data);
}

start();
