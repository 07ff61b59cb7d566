// The on-screen keyboard: up for a text answer or after a tap on a field, and otherwise down.

// Phone keyboards report edits rather than keys, and no edit at all for Backspace in an empty field.
const PADDING = " ".repeat(200);
const BACKSPACE = "\x7f";
const KEYS = { Enter: "\r", Escape: "\x1b", ArrowUp: "\x1b[A", ArrowDown: "\x1b[B" };

export class Keyboard {
  #letters = document.getElementById("letters");
  #keys;
  #touch;
  #sent = "";
  #field = null;
  #moment;

  constructor(terminal, type) {
    const letters = this.#letters;
    this.#touch = terminal.touch;
    this.#keys = terminal.element.querySelector("textarea");
    this.#keys.inputMode = "none"; // It still hears a real keyboard.

    letters.addEventListener("focus", () => this.#clear());
    letters.addEventListener("keydown", (event) => {
      if (event.isComposing || !(event.key in KEYS)) return;
      event.preventDefault();
      type(KEYS[event.key]);
    });
    letters.addEventListener("input", () => {
      const [before, after] = [[...this.#sent], [...letters.value]];
      let same = 0;
      while (same < before.length && before[same] === after[same]) same++;
      const added = after.slice(same).join("");
      // A line break alone is the Enter key. In pasted text it must not answer the next question too.
      const typed = added === "\n" ? "\r" : added.replace(/\p{Cc}/gu, " ");
      type(BACKSPACE.repeat(before.length - same) + typed);
      this.#sent = letters.value;
      if (!this.#sent || added === "\n") this.#clear();
    });
  }

  follow({ field, moment }) {
    const fresh = moment !== this.#moment || !this.#field;
    [this.#field, this.#moment] = [field, moment];
    this.#letters.hidden = !field;
    if (field && !fresh) return;
    // iOS may refuse, since this is not in answer to a tap. A tap on the field is then the way.
    if (this.#touch && field?.needed) this.#raise();
    else if ([this.#letters, document.body].includes(document.activeElement)) this.#keys.focus({ preventScroll: true });
  }

  // A finger is taller than a row, so the rows next to the field count too.
  tapped(row) {
    if (!this.#field || row < this.#field.top - 1 || row > this.#field.bottom) return;
    this.#letters.blur(); // A keyboard that was put away comes back only for a new focus.
    this.#raise();
  }

  #raise() {
    this.#letters.focus({ preventScroll: true });
    this.#clear();
  }

  #clear() {
    this.#letters.value = this.#sent = PADDING;
    this.#letters.setSelectionRange(PADDING.length, PADDING.length);
  }
}
