// The page's own notices, whose words are in index.html. A button's value names what it does.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, () => unknown>} */
export const choices = { reload: () => location.reload() };

/** @param {string} id @param {string} detail */
function filled(id, detail) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.querySelector("output")?.replaceChildren(detail);
  return dialog;
}

/** Covers the app while it cannot be used. With no id, uncovers it. */
export function cover(id = "", detail = "") {
  byId("app").inert = Boolean(id);
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.matches(".cover[open]") && dialog.id !== id) dialog.close();
  }
  if (id) filled(id, detail).show();
}

/** A dialog, in place of any other, which each of its choices closes. @param {string} id */
export function ask(id, detail = "") {
  dismiss();
  filled(id, detail).showModal();
}

/** Gives whether there was a dialog to close. */
export function dismiss() {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog:modal"));
  dialog?.close();
  return Boolean(dialog);
}

document.addEventListener("click", ({ target }) => {
  const choice = /** @type {Element} */ (target).closest(":is(dialog, aside) :is(button, a)");
  if (!choice) return;
  dismiss();
  choices[choice.getAttribute("value") ?? ""]?.();
});
