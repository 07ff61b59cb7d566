// textual-serve's terminal, at a size that fits the screen.

const COLUMNS = 42; // The fewest that a phone should get.
const FEWEST_ROWS = 16; // Under this the app takes no answers.
const GLYPH_WIDTH = 0.61; // In ems.
const LARGEST_FONT = 17;
// The whole screen with no cursor and no wrapping, and reports of the mouse and of pastes.
const MODES = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h";

const frame = document.getElementById("frame");
const socket = new EventTarget();
const encoder = new TextEncoder();

export const terminal = {
  element: document.getElementById("terminal"),
  touch: matchMedia("(pointer: coarse)").matches,
  size: { width: 80, height: 24 },

  // `send` is given each key and each new size.
  async open(send) {
    const across = this.touch ? Math.min(innerWidth, screen.width, screen.height) : innerWidth;
    const fontSize = Math.floor(across / COLUMNS / GLYPH_WIDTH);
    this.element.dataset.fontSize = Math.max(11, Math.min(LARGEST_FONT, fontSize));
    await Promise.allSettled(["400", "700"].map((weight) => document.fonts.load(`${weight} 1em "Roboto Mono"`)));

    // Chromium misreports this when it emulates a phone, which magnifies the canvas. Safari does without it.
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
    history.replaceState(null, "", location.pathname); // textual.js obeys some query strings.
    fit();
    // textual.js can only be reached through the websocket that it thinks it opens.
    const RealSocket = window.WebSocket;
    window.WebSocket = function (url) {
      const asked = new URL(url, location).searchParams;
      terminal.size = { width: Number(asked.get("width")), height: Number(asked.get("height")) };
      return socket;
    };
    socket.send = (text) => {
      const [kind, detail] = JSON.parse(text);
      if (kind === "resize") this.size = detail;
      if (kind === "resize" || kind === "stdin") send(kind, detail);
    };
    window.startTerminal();
    window.WebSocket = RealSocket;
    this.paint(MODES);
    visualViewport.addEventListener("resize", fit);
    visualViewport.addEventListener("scroll", fit);
  },

  paint(text) {
    socket.dispatchEvent(new MessageEvent("message", { data: encoder.encode(text) }));
  },
};

// A keyboard covers the page without resizing it. Where too little is left, the top rows slide off.
function fit() {
  const { height, scale, offsetTop } = visualViewport;
  const { element, size, touch } = terminal;
  if (Math.abs(scale - 1) < 0.01) {
    frame.style.top = `${offsetTop}px`;
    frame.style.height = `${height}px`;
    const rowHeight = element.querySelector(".xterm-screen")?.offsetHeight / size.height;
    if (touch && rowHeight) element.style.minHeight = `${Math.ceil(FEWEST_ROWS * rowHeight) + 1}px`;
  }
  window.onresize?.(); // textual.js counts the rows and columns again.
}
