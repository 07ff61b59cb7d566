// The last screen, as plain elements: they can be read long before the terminal and Python have started.

import { element, flag } from "./notices.js";
import { readNote } from "./store.js";

const STYLES = { 1: ["fontWeight", "bold"], 3: ["fontStyle", "italic"], 4: ["textDecoration", "underline"] };
const COLOURS = { 38: "color", 48: "background" };

// Each run of text has all of its style in front of it.
function drawRun(run) {
  const [, list = "", text] = run.match(/^(?:\x1b\[([\d;]*)m)?(.*)$/s);
  const span = element("span", {}, text);
  for (let codes = list.split(";"), code; (code = codes.shift()); ) {
    if (code in COLOURS) span.style[COLOURS[code]] = `rgb(${codes.splice(0, 4).slice(1)})`;
    else if (code in STYLES) span.style[STYLES[code][0]] = STYLES[code][1];
  }
  return span;
}

function drawStroke({ from, text }) {
  const stroke = element("span", {}, ...text.split(/(?=\x1b)/).map(drawRun));
  stroke.style.left = `${from - 1}ch`;
  return stroke;
}

async function show() {
  const rows = await readNote("screen").catch(() => null);
  if (!rows?.length) return null;
  const lines = Array.from(rows, (strokes) => element("div", {}, ...(strokes ?? []).map(drawStroke)));
  const screen = element("section", { id: "last-screen", ariaLabel: "The last screen" }, ...lines);
  screen.style.setProperty("--columns", Math.max(...rows.flat().map(({ to }) => to - 1)));
  screen.style.setProperty("--rows", rows.length);
  document.body.append(screen);
  flag("Still loading…");
  document.getElementById("notice").hidden = true;
  return screen;
}

// The element, or null if nothing has been played here.
export const lastScreen = show();
