// `rival serve`: the app is on a computer, at the other end of a websocket that redials whenever it drops.

import { cover } from "./notices.js";
import { openPage } from "./page.js";

const RETRY_MS = 1500;
const ANSWER_MS = 4000;
/** @type {Record<number, string>} The notice for each close code in seat.py. */
const ENDINGS = { 4001: "broken", 4003: "moved" };

const { receive, greet } = openPage(send);
/** @type {WebSocket | null} */
let socket = null;
/** @type {string | null} */
let pickedFile = null;
let timer = 0;
let ended = false;
let unreachable = false;

/**
 * Input made while the line is down is dropped: sent later, it could answer a question not yet seen.
 * A file is kept, because a phone hides the page, and so drops the line, while its picker is open.
 * @param {unknown[]} message
 */
function send(...message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else if (message[0] === "file") pickedFile = JSON.stringify(message);
}

function dial() {
  drop();
  const url = new URL("ws", location.href);
  url.protocol = "ws:";
  socket = new WebSocket(url);
  timer = setTimeout(lost, ANSWER_MS);
  socket.onopen = () => {
    clearTimeout(timer);
    greet();
    if (pickedFile) socket?.send(pickedFile);
    pickedFile = null;
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => {
    ended = code in ENDINGS;
    if (ended) cover(ENDINGS[code]);
    else lost();
  };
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
  if (!unreachable) cover("connecting");
  const reply = await fetch("./", { method: "HEAD", signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
  if (socket) return;
  if (reply?.status === 403) return cover("restarted");
  unreachable = !reply;
  if (unreachable) cover("unreachable");
  timer = setTimeout(dial, reply ? RETRY_MS / 5 : RETRY_MS);
}

// After a sleep a socket can look open and be dead, so it is always replaced.
const wake = () => document.hidden || ended || dial();
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
dial();
