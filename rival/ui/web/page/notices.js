// What the page itself has to say. A choice is `{ label }` with either `run` or a link's attributes.

const [frame, notice, banner] = ["frame", "notice", "banner"].map((id) => document.getElementById(id));

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function choice({ label, run, ...link }) {
  return element(link.href ? "a" : "button", { ...link, onclick: () => void run?.() }, label);
}

// Covers the app while it cannot be used. With no text, uncovers it.
export function cover(text, ...choices) {
  frame.inert = Boolean(text);
  notice.hidden = !text;
  notice.querySelector("p").textContent = text ?? "";
  notice.querySelector("progress").hidden = true;
  notice.querySelector(".choices").replaceChildren(...choices.map(choice));
}

export function showProgress(value, max) {
  Object.assign(notice.querySelector("progress"), { hidden: false, max, value });
}

// One line over the app's heading. With no text, takes it away.
export function flag(text) {
  banner.hidden = !text;
  banner.textContent = text ?? "";
}

// A dialog, in place of any other, that each of its choices closes. The promise is kept once it has closed.
export function ask(text, ...choices) {
  document.querySelector("dialog[open]")?.close();
  const buttons = element("div", { className: "choices" }, ...choices.map(choice));
  const dialog = element("dialog", { ariaLabel: text }, element("p", {}, text), buttons);
  buttons.addEventListener("click", ({ target }) => target === buttons || dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", () => closed(dialog.remove())));
}
