// Fingers, as the mouse and keys that the app understands: a tap is a click, and a swipe scrolls.

const SLOP_PX = 12; // A finger that moves less than this has tapped.
const ROWS_A_NOTCH = 2; // What the app scrolls for one notch of a wheel.
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const PAGE_KEYS = ["\x1b[5~", "\x1b[6~"];

// `pages()` gives, for what is shown a page at a time, whether there is one before and one after.
export function followTouches(terminal, { type, tapped, pages }) {
  const { element } = terminal;
  let finger = null;

  function cellAt({ clientX, clientY }) {
    const box = element.querySelector(".xterm-screen").getBoundingClientRect();
    const place = (share, cells) => Math.max(1, Math.min(cells, 1 + Math.floor(share * cells)));
    const column = place((clientX - box.left) / box.width, terminal.size.width);
    const row = place((clientY - box.top) / box.height, terminal.size.height);
    return { row, cell: `${column};${row}`, notch: (ROWS_A_NOTCH * box.height) / terminal.size.height };
  }

  function start({ touches }) {
    const { clientX: x, clientY: y } = touches[0];
    finger = touches.length === 1 ? { x, y, scrolledTo: y, moved: false, ...cellAt(touches[0]) } : null;
  }

  function move({ touches: [{ clientX, clientY }] }) {
    if (!finger) return;
    finger.moved ||= Math.hypot(clientX - finger.x, clientY - finger.y) > SLOP_PX;
    const notches = Math.trunc((finger.scrolledTo - clientY) / finger.notch);
    if (pages() || !notches) return;
    finger.scrolledTo -= notches * finger.notch;
    type(`\x1b[<${notches > 0 ? WHEEL_DOWN : WHEEL_UP};${finger.cell}M`.repeat(Math.abs(notches)));
  }

  function end(event) {
    if (!finger) return;
    // Left to itself, the browser would click again, and take the keyboard away from a text answer.
    if (event.cancelable) event.preventDefault();
    const travel = finger.y - event.changedTouches[0].clientY;
    const way = Number(travel > 0);
    if (!finger.moved) {
      type(`\x1b[<0;${finger.cell}M\x1b[<0;${finger.cell}m`);
      tapped(finger.row - 1);
    } else if (pages()?.[way] && Math.abs(travel) > finger.notch) {
      type(PAGE_KEYS[way]);
    }
    finger = null;
  }

  element.addEventListener("touchstart", start, { passive: true });
  element.addEventListener("touchmove", move, { passive: true });
  element.addEventListener("touchend", end);
  element.addEventListener("touchcancel", () => (finger = null));
  element.addEventListener("contextmenu", (event) => finger && event.preventDefault());
}
