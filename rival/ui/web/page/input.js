// Hands taps, keys and typing to the app, which decides what they do.

import { app, field, shown } from "./screen.js";

const THUMB_PX = 60; // Two taps this close may be the halves of a double one.
const FIELD_PASSES = /^(enter|escape|up|down|f\d+)$/;

/** @param {import("./page.js").Send} send */
export function listen(send) {
  let last = { x: 0, y: 0 };
  let touchedAt = 0;

  // A finger that came down on one sheet must not answer the next.
  app.addEventListener("pointerdown", () => (touchedAt = shown?.moment ?? 0));
  // A button leaves the focus alone, so that a keyboard stays up and Enter keeps its meaning.
  app.addEventListener("mousedown", (event) => within(event, "button") && event.preventDefault());

  app.addEventListener("click", (event) => {
    const data = within(event, "button, [data-follow]")?.dataset;
    if (!data) return;
    event.preventDefault();
    const moment = event.detail ? touchedAt : shown?.moment;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < THUMB_PX;
    last = { x: event.clientX, y: event.clientY };
    if (data.do) send("tap", moment, data.do, near);
    else if (data.follow) send("follow", moment, data.follow);
    else if (data.select) select(data.select);
    else if ("back" in data) send("back", moment);
  });

  app.addEventListener("pointermove", (event) => {
    const place = within(event, "[data-place]:not([data-lit])")?.dataset.place;
    if (place && event.pointerType === "mouse") send("point", shown?.moment, Number(place));
  });

  app.addEventListener("input", () => send("type", Number(field()?.dataset.version), field()?.value));
  // A phone's keyboard may report Enter only as a new line.
  app.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    send("press", "enter");
  });

  document.addEventListener("keydown", (event) => {
    if (event.isComposing || app.inert || document.querySelector("dialog[open]")) return;
    const key = nameOf(event);
    if (!isForTheApp(key, event)) return;
    event.preventDefault();
    send("press", key);
  });
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function within({ target }, selector) {
  return /** @type {Element} */ (target).closest(selector);
}

/** @param {string} span */
function select(span) {
  const [start, end] = span.split(" ").map(Number);
  field()?.focus();
  field()?.setSelectionRange(start, end);
}

/** As the shell names it. @param {KeyboardEvent} event */
function nameOf(event) {
  const key = event.key ?? ""; // Autofill sends none.
  const name = key.length === 1 ? key : key.toLowerCase().replace("arrow", "");
  if (event.getModifierState?.("AltGraph")) return name;
  if (event.ctrlKey || event.metaKey) return `ctrl+${name}`;
  return event.altKey ? `alt+${name}` : name;
}

/** @param {string} key @param {KeyboardEvent} event */
function isForTheApp(key, event) {
  const isClaimed = Boolean(shown?.keys.includes(key));
  if (within(event, "#field")) return isClaimed && FIELD_PASSES.test(key);
  if (within(event, "button, a") && (key === "enter" || key === " ")) return false;
  return isClaimed || (key.length === 1 && key !== " ");
}
