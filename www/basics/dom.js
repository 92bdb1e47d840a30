/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`#${id} is missing from the page`);
  return /** @type {T} */ (found);
}

/**
 * Strings become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A button that looks like a link.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const linkButton = (label, onclick) =>
  element("button", { className: "link", onclick }, label);

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Replaces only what differs, so that the caret stays by it.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {string} text
 */
export function showText(field, text) {
  // A text area turns every line break into LF.
  const [old, shown] = [field.value, text.replace(/\r\n?/g, "\n")];
  if (old === shown) return;
  let [start, after] = [0, 0];
  const shorter = Math.min(old.length, shown.length);
  while (start < shorter && old[start] === shown[start]) start++;
  while (start + after < shorter && old.at(-1 - after) === shown.at(-1 - after)) after++;
  field.setRangeText(shown.slice(start, shown.length - after), start, old.length - after, "end");
}

/**
 * Keeps the choice, if it is still on offer.
 * @param {HTMLSelectElement} menu
 * @param {HTMLOptionElement[]} options
 */
export function fillMenu(menu, options) {
  const chosen = options.findIndex(({ value }) => value === menu.value);
  menu.replaceChildren(...options);
  menu.selectedIndex = Math.max(0, chosen);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * Whether what is typed or pasted there is text for it.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  return (
    target instanceof Element && target.matches("textarea, [type=text], [type=number], #editor *")
  );
}

/**
 * Whether keys pressed there are not meant for the board.
 * @param {EventTarget | null} target
 */
export function takesKeys(target) {
  return takesText(target) || target instanceof HTMLSelectElement || isDialogOpen();
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {Element} node */
export const isOnShow = (node) => node.getClientRects().length > 0;

/** @type {(canvas: HTMLCanvasElement, image: ImageBitmap) => void} */
export function showImage(canvas, image) {
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
}
