// The browser's Back closes one page. Its history has an entry for each page over the menu.
//
// Browsers skip entries that were added with no tap before them. So one entry cannot stand for them all, and a page
// that opens in a game adds none until it is tapped.

import { dismiss } from "./notices.js";

let wanted = 0;
let moving = false;

const reached = () => history.state?.depth ?? 0;

/** @param {number} depth */
export function keepHistory(depth) {
  wanted = depth;
  if (moving || (reached() < depth && !navigator.userActivation.hasBeenActive)) return;
  moving = reached() > depth;
  if (moving) history.go(depth - reached());
  else for (let next = reached() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
}

/** @param {() => void} back */
export function onBack(back) {
  addEventListener("click", () => keepHistory(wanted));
  addEventListener("popstate", () => {
    const byPlayer = !moving;
    moving = false;
    if (byPlayer && reached() < wanted && !dismiss()) back();
    else keepHistory(wanted);
  });
}
