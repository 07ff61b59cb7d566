// Shows a sheet, and sees to its scrolling, its focus and its field.

import { byId } from "./notices.js";
import { patch } from "./patch.js";

/**
 * As tab.py sends it.
 * @typedef {object} Sheet
 * @property {import("./patch.js").Drawn[]} elements
 * @property {number} moment
 * @property {number} depth
 * @property {number | null} wake
 * @property {string[]} keys
 * @property {string} theme
 * @property {string} tone The opponent's.
 * @property {"game" | "menu" | "other"} place
 * @property {boolean} awake
 * @property {[lines: string[], afresh: boolean] | null} speech With Read aloud off, null.
 */

const LEAST_NEWS_PX = 40; // Of it that must show above the question.
const MOST_COVERED = 0.8; // Of the page, by the question.

export const app = byId("app");
export const field = () => /** @type {HTMLInputElement | null} */ (document.getElementById("field"));
const main = () => /** @type {HTMLElement} */ (app.querySelector("main"));
const hasKeyboard = matchMedia("(hover: hover) and (pointer: fine)");

/** @type {Sheet | undefined} */
export let shown;
/** @type {number[]} How far each open page is scrolled. */
const scrolled = [];

/** @param {Sheet} sheet */
export function draw(sheet) {
  document.documentElement.dataset.theme = sheet.theme;
  document.body.dataset.tone = sheet.tone;
  patch(app, sheet.elements);
  fit();
  const paper = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

/** @param {Sheet} sheet */
export function show(sheet) {
  const before = shown;
  const [oldField, oldVersion] = [field(), field()?.dataset.version];
  const oldLit = app.querySelector(".item[data-lit]");
  if (before) scrolled[before.depth] = main().scrollTop;
  shown = sheet;
  draw(sheet);

  const entry = field();
  const isRefilled = entry && (entry !== oldField || entry.dataset.version !== oldVersion || !before);
  if (isRefilled) entry.value = entry.dataset.text ?? "";
  const lit = app.querySelector(".item[data-lit]");
  if (sheet.moment !== before?.moment) {
    scrollAfresh(sheet.place !== "game" && sheet.depth < (before?.depth ?? 0) ? scrolled[sheet.depth] : undefined);
    if (!focusField()) main().focus({ preventScroll: true });
  } else if (isRefilled) {
    focusField();
  } else if (lit !== oldLit && hasKeyboard.matches && !lit?.matches(":hover")) {
    lit?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {number | undefined} remembered */
function scrollAfresh(remembered) {
  const page = main();
  page.scrollTop = remembered ?? ("fromEnd" in page.dataset ? page.scrollHeight : 0);
  app.querySelector(".side")?.scrollTo(0, 0);
  if (remembered !== undefined) return;
  page.querySelector("[data-start]")?.scrollIntoView();
  const lit = page.querySelector(".behind .item[data-lit]");
  if (lit && lit !== page.querySelector(".item")) lit.scrollIntoView({ block: "center" });
}

function focusField() {
  const entry = field();
  const wanted = entry?.dataset.focus === "always" || (entry?.dataset.focus && hasKeyboard.matches);
  if (wanted) entry.focus();
  return wanted;
}

// On a cramped screen the question does not float, but scrolls with the rest.
function fit() {
  app.classList.remove("cramped");
  const [room, lead, news, question] = ["main", ".lead", ".latest", ".question"].map(
    (part) => app.querySelector(part)?.clientHeight ?? 0,
  );
  const hidesNews = news > 0 && lead + Math.min(news, LEAST_NEWS_PX) + question > room;
  app.classList.toggle("cramped", hidesNews || question > MOST_COVERED * room);
}

addEventListener("resize", fit);
