// Starts textual-serve's terminal at a size that fits the screen, and keeps it fitting.

import { manageKeyboard } from "./keyboard.js";
import { Line } from "./line.js";
import { followTouches } from "./touch.js";

const COLUMNS = 42; // The fewest that a phone should get.
const FEWEST_ROWS = 16; // Under this the app takes no answers.
const GLYPH_WIDTH = 0.61; // In ems.
const LARGEST_FONT = 17;
const KEYBOARD_PX = 120; // More than any toolbar that comes and goes.

const [frame, terminal, notice] = ["frame", "terminal", "notice"].map((id) => document.getElementById(id));
const touch = matchMedia("(pointer: coarse)").matches;
const line = new Line(touch, notify);

function notify(text, action) {
  const button = notice.querySelector("button");
  notice.hidden = !text;
  notice.querySelector("p").textContent = text ?? "";
  button.hidden = !action;
  button.textContent = action ?? "";
}

// A keyboard covers the page without resizing it. Where too little is left, the top rows slide off.
function fit() {
  const { height, scale, offsetTop } = visualViewport;
  if (Math.abs(scale - 1) > 0.01) return window.onresize?.();
  frame.style.top = `${offsetTop}px`;
  frame.style.height = `${height}px`;
  frame.classList.toggle("shortened", document.documentElement.clientHeight - height > KEYBOARD_PX);
  const rowHeight = terminal.querySelector(".xterm-screen")?.offsetHeight / line.size.height;
  if (touch && rowHeight) terminal.style.minHeight = `${Math.ceil(FEWEST_ROWS * rowHeight) + 1}px`;
  window.onresize?.(); // textual.js counts the rows and columns again.
}

// textual.js would start on load, and measure a font that may not have arrived.
const startTerminal = window.onload;
window.onload = null;
const across = touch ? Math.min(innerWidth, screen.width, screen.height) : innerWidth;
const fontSize = Math.max(11, Math.min(LARGEST_FONT, Math.floor(across / COLUMNS / GLYPH_WIDTH)));
terminal.dataset.fontSize = fontSize;
await Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "Roboto Mono"`)));

// Chromium misreports this when it emulates a phone, which magnifies the canvas. Safari does without it.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
window.WebSocket = function (url) {
  return line.open(url);
};
history.replaceState(null, "", location.pathname); // textual.js obeys some query strings.
fit();
startTerminal();
followTouches(terminal, line);
manageKeyboard(terminal, line);
visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
notice.querySelector("button").addEventListener("click", () => {
  notify("Opening Rival…");
  line.dial();
});
line.addEventListener("needs", ({ detail }) => {
  document.documentElement.style.setProperty("--paper", detail.paper);
  document.querySelector("meta[name=theme-color]").content = detail.paper;
});
