// The screen as real text and buttons. It is out of sight, for screen readers: the terminal is only a picture.

import { element } from "./notices.js";

const outline = document.getElementById("outline");
const shown = {};

// Only what has changed is replaced, so that a screen reader keeps its place and repeats nothing.
function fill(selector, items, draw, version = "") {
  const key = JSON.stringify([items, version]);
  if (key !== shown[selector]) outline.querySelector(selector).replaceChildren(...items.map(draw));
  shown[selector] = key;
}

export function showOutline({ title, lines, question, answers, actions, details, moment }, press) {
  const hadFocus = outline.contains(document.activeElement);
  const paragraph = ({ text, order }) => element("p", {}, order ? element("strong", {}, "To do: ") : "", text);
  const buttons = (group) => (label, place) =>
    element("button", { onclick: () => press([shown.moment, group, place, label]) }, label);
  shown.moment = moment;
  fill("h1", [title || "Rival"], String);
  fill("#lines", lines, paragraph, moment);
  fill("#question", [question], String, moment);
  fill("#answers", answers, buttons("answers"));
  fill("#actions", actions, buttons("actions"));
  fill("#details", details, (text) => paragraph({ text }));
  if (hadFocus && !outline.contains(document.activeElement)) outline.querySelector("#question").focus();
}
