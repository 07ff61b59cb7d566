// Keeps the screen on during a game. Browsers offer this only over HTTPS and on localhost.

let wanted = false;
/** @type {Promise<WakeLockSentinel> | undefined} */
let lock;

/** @param {boolean} playing */
export function stayAwake(playing) {
  wanted = playing;
  if (wanted && !lock && !document.hidden) {
    const asked = (lock = navigator.wakeLock?.request("screen"));
    const forget = () => lock === asked && (lock = undefined);
    asked?.then((held) => held.addEventListener("release", forget), forget);
  } else if (!wanted && lock) {
    lock.then((held) => held.release()).catch(() => {});
    lock = undefined;
  }
}

// The lock ends whenever the page is hidden, and Safari may grant it only in answer to a tap.
document.addEventListener("visibilitychange", () => stayAwake(wanted));
addEventListener("touchend", () => stayAwake(wanted));
