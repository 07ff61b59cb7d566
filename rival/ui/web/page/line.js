// The line to the server. It looks like one websocket to textual.js, and redials whenever it drops.

const RealSocket = window.WebSocket;
const RETRY_MS = 1500;
const ANSWER_MS = 4000;
// By the close codes in seats.py: what to say, and the button that dials again.
const ENDINGS = {
  4000: ["Rival has closed. Every step is saved.", "Open it again"],
  4001: ["Rival stopped with an error. Every step is saved.", "Open it again"],
  4002: ["Rival is open in too many tabs. Close one of them.", "Try again"],
  4003: ["This game is now open in another tab.", "Play here"],
};
const UNREACHABLE = "Rival cannot be reached. Is the computer awake, and `rival serve` running? Trying again…";
const RESTARTED = "Rival was started again, at a new address. Scan the new code. Every step is saved.";

function tabName() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return (sessionStorage.tab ??= fresh);
  } catch {
    return fresh; // Storage is turned off, so a reload resumes from the saved game.
  }
}

export class Line extends EventTarget {
  size = { width: 80, height: 24 };
  #tab = tabName();
  #socket = null;
  #timer = 0;
  #ended = false;
  #unreachable = false;

  // `notify(text, button)` covers the app with a notice, and uncovers it when given nothing.
  constructor(touch, notify) {
    super();
    this.touch = touch;
    this.notify = notify;
  }

  open(url) {
    const asked = new URL(url, location).searchParams;
    this.size = { width: Number(asked.get("width")), height: Number(asked.get("height")) };
    // After a sleep a socket can look open and be dead, so it is always replaced.
    const wake = () => document.hidden || this.#ended || this.dial();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    this.dial();
    return this;
  }

  dial() {
    clearTimeout(this.#timer);
    this.#drop();
    this.#ended = false;
    const url = new URL("ws", location);
    url.protocol = "ws:";
    url.search = new URLSearchParams({ ...this.size, tab: this.#tab, touch: Number(this.touch) });
    const socket = (this.#socket = new RealSocket(url));
    socket.binaryType = "arraybuffer";
    this.#timer = setTimeout(() => this.#lost(), ANSWER_MS);
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.send(JSON.stringify(["resize", this.size]));
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => {
      this.#ended = code in ENDINGS;
      this.#ended ? this.notify(...ENDINGS[code]) : this.#lost();
    };
  }

  // Input made while the line is down is dropped: sent later, it could answer a question not yet seen.
  send(text) {
    const [kind, detail] = JSON.parse(text);
    if (kind === "resize") this.size = detail;
    if (this.#socket?.readyState === RealSocket.OPEN) this.#socket.send(text);
  }

  type(keys) {
    if (keys) this.send(JSON.stringify(["stdin", keys]));
  }

  #receive(data) {
    const [kind, detail] = typeof data === "string" ? JSON.parse(data) : [];
    if (kind === "needs") {
      this.notify();
      this.dispatchEvent(new CustomEvent("needs", { detail }));
    } else {
      this.dispatchEvent(new MessageEvent("message", { data }));
    }
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  // A failed websocket does not say why. An ordinary request does.
  async #lost() {
    clearTimeout(this.#timer);
    this.#drop();
    if (!this.#unreachable) this.notify("Connecting…");
    const asking = fetch("./", { method: "HEAD", signal: AbortSignal.timeout?.(ANSWER_MS) });
    const reply = await asking.catch(() => null);
    if (this.#socket) return;
    if (reply?.status === 403) return this.notify(RESTARTED);
    this.#unreachable = !reply;
    if (!reply) this.notify(UNREACHABLE);
    this.#timer = setTimeout(() => this.dial(), reply ? RETRY_MS / 5 : RETRY_MS);
  }
}
