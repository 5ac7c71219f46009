// Pages are described as plain values, and `render` changes the document to match. Elements that
// stay keep their focus and their animations. Text only ever becomes a text node, never markup.

/**
 * @typedef {Record<string, unknown> & {
 *   class?: string,
 *   key?: string | number,
 *   style?: Record<string, string | number>,
 *   after?: (element: HTMLElement) => void,
 * }} Props Attributes, `on…` handlers, a `key` that tells siblings apart, and an `after` to run
 *   once the element is in the document.
 * @typedef {{tag: string, props: Props, children: Child[]}} Tag
 * @typedef {Tag | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, string>} */
const identities = new WeakMap();
/** @type {WeakMap<Element, Tag>} */
const shown = new WeakMap();

/**
 * Describes an element.
 * @param {string} tag
 * @param {Props | string} [props] A string is the class.
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props: typeof props === "string" ? { class: props } : props, children };
}

/**
 * A class attribute: `base`, and each of `optional` that holds.
 * @param {string} base
 * @param {Record<string, unknown>} optional
 */
export function classes(base, optional) {
  return [base, ...Object.keys(optional).filter((name) => optional[name])].join(" ");
}

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  const before = new Map([...parent.childNodes].map((node) => [identities.get(node), node]));
  /** @type {Map<string, number>} */
  const counts = new Map();
  const nodes = flatten(children).map((child) => {
    const family = typeof child === "string" ? "" : familyOf(child);
    counts.set(family, (counts.get(family) ?? 0) + 1);
    const identity = `${family}#${counts.get(family)}`;
    const node = before.get(identity) ?? create(child, parent);
    identities.set(node, identity);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Child} child
 * @returns {(Tag | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child == null || child === "") return [];
  return [typeof child === "object" ? /** @type {Tag} */ (child) : String(child)];
}

/** @param {Tag} tag */
function familyOf({ tag, props }) {
  return `${tag} ${props.key ?? props.class?.split(" ")[0]}`;
}

/**
 * @param {Tag | string} child
 * @param {Element} parent
 * @returns {ChildNode}
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Tag} tag
 */
function update(element, tag) {
  const old = shown.get(element);
  if (old === tag) return;
  shown.set(element, tag);
  render(element, tag.children);
  for (const name of Object.keys({ ...old?.props, ...tag.props })) {
    const value = tag.props[name];
    if (name === "value" && Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    else if (value !== old?.props[name]) set(element, name, value);
  }
  const { after } = tag.props;
  if (after) queueMicrotask(() => after(element));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name === "key" || name === "after") return;
  if (name.startsWith("on")) {
    Reflect.set(element, name, value || null);
  } else if (name === "style") {
    // The content security policy forbids the attribute, and allows this.
    for (const [property, to] of Object.entries(value ?? {})) element.style.setProperty(property, to);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}
