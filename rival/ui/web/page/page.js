// The page's end of the messages that tab.py lists. Each way of running has a start.js that carries them.

import { stayAwake } from "./awake.js";
import { askFile, giveFile, giveLink } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { showOutline } from "./outline.js";
import { terminal } from "./terminal.js";
import { followTouches } from "./touch.js";
import { readAloud } from "./voice.js";

// Takes `send(kind, detail)` for messages to the app, and gives the like for messages from it.
export async function openPage(send) {
  await terminal.open(send);
  let pages = null;
  const type = (keys) => keys && send("stdin", keys);
  const keyboard = new Keyboard(terminal, type);
  followTouches(terminal, { type, tapped: (row) => keyboard.tapped(row), pages: () => pages });

  const handlers = {
    frame: (text) => terminal.paint(text),
    outline(outline) {
      pages = outline.pages;
      document.documentElement.style.setProperty("--paper", outline.paper);
      document.querySelector("meta[name=theme-color]").content = outline.paper;
      showOutline(outline, (button) => send("press", button));
      keyboard.follow(outline);
      readAloud(outline);
      stayAwake(outline.playing);
    },
    "give file": giveFile,
    "ask file": () => askFile((file) => send("file", file)),
    link: giveLink,
    ended: () => stayAwake(false),
  };
  return (kind, detail) => handlers[kind](detail);
}
