// The on-screen keyboard: up for a text answer, on offer for a search, and otherwise down.

// Phone keyboards report edits rather than keys, and no edit at all for Backspace in an empty field.
const PADDING = " ".repeat(200);
const BACKSPACE = "\x7f";
const KEYS = { Enter: "\r", Escape: "\x1b", ArrowUp: "\x1b[A", ArrowDown: "\x1b[B" };
const OFFERS = { text: "Type", search: "Search" };

export function manageKeyboard(terminal, line) {
  const keys = terminal.querySelector("textarea");
  keys.inputMode = "none"; // It still hears a real keyboard.
  keys.focus({ preventScroll: true });
  if (!line.touch) return;

  const letters = document.getElementById("letters");
  const offer = document.getElementById("type");
  let sent, question;

  function clear() {
    letters.value = sent = PADDING;
    letters.setSelectionRange(sent.length, sent.length);
  }

  function raise() {
    letters.focus({ preventScroll: true });
    clear();
  }

  line.addEventListener("needs", ({ detail }) => {
    offer.hidden = !detail.keyboard;
    offer.textContent = OFFERS[detail.keyboard] ?? "";
    if (detail.question === question) return;
    question = detail.question;
    // iOS may refuse, since this is not in answer to a tap. The button is then the way.
    if (detail.keyboard === "text") return raise();
    letters.blur();
    keys.focus({ preventScroll: true });
  });

  offer.addEventListener("click", () => {
    letters.blur(); // A keyboard that was put away comes back only for a new focus.
    raise();
  });

  letters.addEventListener("keydown", (event) => {
    if (event.isComposing || !(event.key in KEYS)) return;
    event.preventDefault();
    line.type(KEYS[event.key]);
  });

  letters.addEventListener("input", () => {
    const [before, after] = [[...sent], [...letters.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    const added = after.slice(same).join("");
    // A line break alone is the Enter key. In pasted text it must not answer the next question too.
    const typed = added === "\n" ? "\r" : added.replace(/\p{Cc}/gu, " ");
    line.type(BACKSPACE.repeat(before.length - same) + typed);
    sent = letters.value;
    if (!sent || added === "\n") clear();
  });
}
