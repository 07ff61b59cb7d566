// Files and links, to and from the player. A browser allows each only in answer to a tap, so each has a button.

import { ask, element } from "./notices.js";

const LARGEST_MB = 100; // As in seats.py.
const CLOSE = { label: "Close" };

export async function giveFile({ name, type, data }) {
  const file = new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type });
  const href = URL.createObjectURL(file);
  const choices = [{ label: "Download", href, download: name }];
  if (navigator.canShare?.({ files: [file] })) {
    const failed = (error) => error.name === "AbortError" || ask(`${name} could not be shared.`, choices[0], CLOSE);
    choices.push({ label: "Share", run: () => navigator.share({ files: [file] }).catch(failed) });
  }
  await ask(`${name} is ready.`, ...choices, CLOSE);
}

export function giveLink({ label, url }) {
  ask("This link leaves Rival.", { label, href: url, target: "_blank", rel: "noreferrer" }, CLOSE);
}

// The picker lists every file, because iOS greys out endings that it does not know, such as .toml.
export function askFile(chosen) {
  document.getElementById("picker")?.remove();
  const picker = element("input", { id: "picker", type: "file", hidden: true });
  document.body.append(picker);
  picker.onchange = () => picker.files[0] && read(picker.files[0], chosen);
  ask("Import a file from this device.", { label: "Choose a file", run: () => picker.click() }, CLOSE);
}

function read(file, chosen) {
  if (file.size > LARGEST_MB * 1e6) return ask(`${file.name} is over ${LARGEST_MB} MB, too large to import.`, CLOSE);
  const reader = new FileReader();
  reader.onload = () => chosen({ name: file.name, data: reader.result.split(";base64,").at(1) ?? "" });
  reader.onerror = () => ask(`${file.name} cannot be read. ${reader.error.message}`, CLOSE);
  reader.readAsDataURL(file);
}
