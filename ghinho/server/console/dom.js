// Building elements, and bringing the page up to date without disturbing whoever is using it.

const HANDLERS = ["onclick", "onsubmit", "oninput", "onchange", "onkeydown"];
const LIVE_ATTRIBUTES = ["open", "aria-busy"]; // set by the user or a running action, so a refresh leaves them

/** `h("p.hint", {id}, ...children)`. A string child becomes a text node; a null or false one is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value != null && value !== false) {
      element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : value);
    }
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false && child !== ""));
  return element;
}

/** Make `root` hold `children`, keeping focus, typed text and scroll. A `data-follow` box at its end stays there. */
export function paint(root, ...children) {
  const focusable = [];
  for (let each = document.activeElement; each; each = each.parentElement?.closest("[tabindex]")) focusable.push(each);
  const boxes = () => [...root.querySelectorAll("[data-follow]")];
  const scrolledUp = boxes().filter((box) => box.scrollHeight - box.scrollTop - box.clientHeight > 24);
  const heights = new Map(boxes().map((box) => [box, box.scrollHeight - box.clientHeight]));

  patchChildren(root, h("div", null, children));

  for (const box of boxes()) {
    const grew = heights.get(box) !== box.scrollHeight - box.clientHeight;
    if (grew && !scrolledUp.includes(box)) box.scrollTop = box.scrollHeight;
  }
  if (!focusable[0]?.isConnected) focusable.find((each) => each.isConnected)?.focus({ preventScroll: true });
}

function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.dataset.key ?? (node.id || node.classList[0])}`;
}

function patchChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const nodes = [...wanted.childNodes].map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    return old ? patch(old, fresh) : fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  // Moving an element takes its focus away, so the others move around it.
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function patch(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !LIVE_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = fresh[name];
  patchChildren(old, fresh);
  return old;
}
