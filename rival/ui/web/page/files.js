// Files, to and from the player. A browser allows either only in answer to a tap, so each has a button.

import { ask, byId, choices } from "./notices.js";

const LARGEST = 100e6; // As in seat.py and index.html.

/** @param {string} name @param {string} type @param {string} data In base 64. */
export function giveFile(name, type, data) {
  const file = new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type });
  const link = /** @type {HTMLAnchorElement} */ (byId("download"));
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(file), download: name });
  byId("share").hidden = !canShare(file);
  choices.share = () =>
    navigator.share({ files: [file] }).catch((error) => {
      byId("share").hidden = error.name !== "AbortError";
      ask("file-ready", name);
    });
  ask("file-ready", name);
}

/** Chromium says yes to any file, and then shares none of ours but a spreadsheet. @param {File} file */
function canShare(file) {
  const isChromium = "userAgentData" in navigator;
  return (!isChromium || file.name.endsWith(".csv")) && Boolean(navigator.canShare?.({ files: [file] }));
}

/**
 * The picker lists every file, because iOS greys out endings that it does not know, such as .toml.
 * @param {(name: string, data: string) => void} chosen
 */
export function askFile(chosen) {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    const refuse = () => ask("file-refused", file.name);
    reader.onload = () => chosen(file.name, String(reader.result).split(";base64,").at(1) ?? "");
    reader.onerror = refuse;
    if (file.size > LARGEST) refuse();
    else reader.readAsDataURL(file);
  };
  choices.pick = () => picker.click();
  ask("file-wanted");
}
