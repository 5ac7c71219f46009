// Pages are described as plain values, and `render` changes the document to match. Elements that
// stay keep their focus and their animations. Text only ever becomes a text node, never markup.

/**
 * @typedef {Record<string, unknown> & {
 *   class?: string,
 *   key?: Key,
 *   style?: Record<string, string | number>,
 *   afterRender?: (element: HTMLElement) => void,
 * }} Attributes These include `on…` handlers, and an `afterRender` to run once the element is in
 *   the document.
 * @typedef {string | number} Key It tells siblings apart.
 * @typedef {{tag: string, attributes: Attributes, children: Child[]}} Tag
 * @typedef {{type: new (props: never) => AnyComponent, props: unknown, key: Key | undefined}} ComponentTag
 * @typedef {Tag | ComponentTag | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, string>} */
const identities = new WeakMap();
/** @type {WeakMap<Element, Tag>} */
const shown = new WeakMap();
/** The components directly inside each element, by identity. @type {WeakMap<Node, Map<string, AnyComponent>>} */
const mounted = new WeakMap();

/**
 * Describes an element.
 * @param {string} tag
 * @param {Attributes | string} [attributes] A string is the class.
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes: typeof attributes === "string" ? { class: attributes } : attributes, children };
}

/**
 * Describes a component. With another `key` it is a new component, which has new state.
 * @template Props
 * @param {new (props: Props) => AnyComponent} type
 * @param {NoInfer<Props>} props
 * @param {Key} [key]
 * @returns {ComponentTag}
 */
export function component(type, props, key) {
  return { type, props, key };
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
  const nodes = expand(parent, children).map(([identity, child]) => {
    const node = before.get(identity) ?? create(child, parent);
    identities.set(node, identity);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes].filter((node) => !kept.has(node))) {
    disposeInside(node);
    node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    // A node that is moved loses the focus, so the others are moved around the one that has it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Replaces each component by what it renders, and disposes of those that are no longer there.
 * @param {Element} parent
 * @param {Child} children
 * @returns {[identity: string, child: Tag | string][]}
 */
function expand(parent, children) {
  const before = mounted.get(parent);
  /** @type {Map<string, AnyComponent>} */
  const now = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {(children: Child, owner: string) => [string, Tag | string][]} */
  const walk = (children, owner) =>
    flatten(children).flatMap((child) => {
      const group = `${owner}/${groupOf(child)}`;
      counts.set(group, (counts.get(group) ?? 0) + 1);
      const identity = `${group}#${counts.get(group)}`;
      if (typeof child === "string" || "tag" in child) return [[identity, child]];
      const old = before?.get(identity);
      const instance = old?.constructor === child.type ? old : new child.type(/** @type {never} */ (child.props));
      instance.props = child.props;
      now.set(identity, instance);
      return walk(instance.render(), identity);
    });
  const expanded = walk(children, "");
  for (const [identity, old] of before ?? []) if (now.get(identity) !== old) old.dispose();
  if (before || now.size > 0) mounted.set(parent, now);
  return expanded;
}

/** @param {Node} node */
function disposeInside(node) {
  for (const instance of mounted.get(node)?.values() ?? []) instance.dispose();
  for (const child of node.childNodes) disposeInside(child);
}

/**
 * @param {Child} child
 * @returns {(Tag | ComponentTag | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child == null || child === "") return [];
  return [typeof child === "object" ? /** @type {Tag | ComponentTag} */ (child) : String(child)];
}

/**
 * Siblings of one group are matched to those of the last render by their order.
 * @param {Tag | ComponentTag | string} child
 */
function groupOf(child) {
  if (typeof child === "string") return "";
  if ("type" in child) return `${child.type.name} ${child.key}`;
  return `${child.tag} ${child.attributes.key ?? child.attributes.class?.split(" ")[0]}`;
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
  for (const name of Object.keys({ ...old?.attributes, ...tag.attributes })) {
    const value = tag.attributes[name];
    if (name === "value" && Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    else if (value !== old?.attributes[name]) set(element, name, value);
  }
  const { afterRender } = tag.attributes;
  if (afterRender) queueMicrotask(() => afterRender(element));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name === "key" || name === "afterRender") return;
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
