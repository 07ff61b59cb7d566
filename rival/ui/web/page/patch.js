// Makes the document match a tree from drawing/. An element that stays is kept, with its focus and its caret.

/** @typedef {string | [tag: string, attributes: Record<string, string>, ...children: any[]]} Drawn */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Record<string, string>>} */
const given = new WeakMap();

/** @param {Element} parent @param {Drawn[]} children */
export function patch(parent, children) {
  children.forEach((drawn, place) => {
    const old = parent.childNodes[place];
    const node = patchNode(old, drawn);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {Drawn} drawn */
function patchNode(old, drawn) {
  if (typeof drawn === "string") return old instanceof Text && old.data === drawn ? old : new Text(drawn);
  const [tag, attributes, ...children] = drawn;
  const element = old instanceof Element && old.localName === tag ? old : create(tag);
  const before = given.get(element) ?? {};
  for (const name in before) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value === before[name]) continue;
    // The page's policy refuses a style attribute, but not this.
    if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
    else element.setAttribute(name, value);
  }
  given.set(element, attributes);
  patch(element, children);
  return element;
}

/** @param {string} tag */
function create(tag) {
  return tag === "svg" || tag === "path" ? document.createElementNS(SVG, tag) : document.createElement(tag);
}
