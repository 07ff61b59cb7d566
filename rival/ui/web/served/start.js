// `rival serve`: the app is on a computer, at the other end of a websocket that redials whenever it drops.

import { cover } from "./notices.js";
import { openPage } from "./page.js";
import { terminal } from "./terminal.js";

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

const tab = tabName();
let socket = null;
let timer = 0;
let ended = false;
let unreachable = false;
let pickedFile = null;

function tabName() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return (sessionStorage.tab ??= fresh);
  } catch {
    return fresh; // Storage is turned off, so a reload resumes from the saved game.
  }
}

// Input made while the line is down is dropped: sent later, it could answer a question not yet seen.
// A file is kept, because a phone hides the page, and so drops the line, while its picker is open.
function send(kind, detail) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify([kind, detail]));
  else if (kind === "file") pickedFile = detail;
}

function dial() {
  drop();
  ended = false;
  const url = new URL("ws", location);
  url.protocol = "ws:";
  url.search = new URLSearchParams({ ...terminal.size, tab, touch: Number(terminal.touch) });
  socket = new WebSocket(url);
  timer = setTimeout(lost, ANSWER_MS);
  socket.onopen = () => {
    clearTimeout(timer);
    send("resize", terminal.size);
    if (pickedFile) send("file", pickedFile);
    pickedFile = null;
  };
  socket.onmessage = ({ data }) => {
    const [kind, detail] = JSON.parse(data);
    if (kind === "outline") cover();
    receive(kind, detail);
  };
  socket.onclose = ({ code }) => {
    ended = code in ENDINGS;
    if (!ended) return lost();
    const [text, label] = ENDINGS[code];
    cover(text, { label, run: reopen });
  };
}

function reopen() {
  cover("Opening Rival…");
  dial();
}

function drop() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

// A failed websocket does not say why. An ordinary request does.
async function lost() {
  drop();
  if (!unreachable) cover("Connecting…");
  const reply = await fetch("./", { method: "HEAD", signal: AbortSignal.timeout?.(ANSWER_MS) }).catch(() => null);
  if (socket) return;
  if (reply?.status === 403) return cover(RESTARTED);
  unreachable = !reply;
  if (unreachable) cover(UNREACHABLE);
  timer = setTimeout(dial, reply ? RETRY_MS / 5 : RETRY_MS);
}

const receive = await openPage(send);
// After a sleep a socket can look open and be dead, so it is always replaced.
const wake = () => document.hidden || ended || dial();
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
dial();
