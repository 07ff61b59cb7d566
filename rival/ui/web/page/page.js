// The page's end of the messages that tab.py lists. Each way of running has a start.js that carries them.

import { stayAwake } from "./awake.js";
import { keepHistory, onBack } from "./back.js";
import { askFile, giveFile } from "./files.js";
import { listen } from "./input.js";
import { choices, cover } from "./notices.js";
import { show, shown } from "./screen.js";
import { say } from "./voice.js";

/** @typedef {(kind: string, ...details: unknown[]) => void} Send */

// The fields of Shape, in drawing/sheet.py.
const SHAPE = ["(min-width: 46em) and (min-height: 34em)", "(min-width: 36em) and (orientation: landscape)"].map(
  (query) => matchMedia(query),
);

/** Gives what takes the app's messages, and what asks it for a sheet. @param {Send} send */
export function openPage(send) {
  let timer = 0;
  const greet = () => send("hello", ...SHAPE.map((query) => query.matches));
  listen(send);
  onBack(() => send("back", shown?.moment));
  for (const query of SHAPE) query.onchange = greet;
  choices.backup = () => send("backup");

  /** @type {Record<string, (...details: any[]) => void>} */
  const handlers = {
    /** @param {import("./screen.js").Sheet} sheet */
    sheet(sheet) {
      cover();
      show(sheet);
      keepHistory(sheet.depth);
      stayAwake(sheet.awake);
      say(sheet.speech);
      clearTimeout(timer);
      if (sheet.wake !== null) timer = setTimeout(send, 1000 * sheet.wake, "tick", sheet.moment);
    },
    "give file": giveFile,
    "ask file": () => askFile((name, data) => send("file", name, data)),
  };
  /** @param {[kind: string, ...details: unknown[]]} message */
  const receive = ([kind, ...details]) => handlers[kind](...details);
  return { receive, greet, handlers };
}
