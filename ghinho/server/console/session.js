// What lasts as long as the tab: the key or the session's token, who that is, and text that was typed but not yet sent.

const KEY = "ghinho.key";
const IN_USE = 60_000; // after a key press or a click

export const ROLES = ["agent", "reviewer", "admin"];

export const drafts = new Map();

/** Who is signed in, known before any view loads. The API key has no name. */
export const me = { name: null, role: null };

export const may = (role) => ROLES.indexOf(me.role) >= ROLES.indexOf(role);

export const currentKey = () => sessionStorage.getItem(KEY);

let lastUsed = Date.now();
let holder = null; // whose drafts and lists this page has in memory

for (const type of ["keydown", "pointerdown", "wheel"]) {
  addEventListener(type, () => (lastUsed = Date.now()), { capture: true, passive: true });
}

/** Only then does a request keep the session alive. */
export const isInUse = () => Date.now() - lastUsed < IN_USE;

export function signIn(key) {
  sessionStorage.setItem(KEY, key);
  Object.assign(me, { name: null, role: null });
}

/** Drafts stay for the same person. For anyone else the page starts afresh, and this never resolves. */
export async function welcome({ name, role }) {
  const key = currentKey();
  const person = name ? `account ${name}` : `key ${key}`;
  if (holder && holder !== person) {
    drafts.clear();
    sessionStorage.clear();
    sessionStorage.setItem(KEY, key);
    location.reload();
    await new Promise(() => {});
  }
  holder = person;
  Object.assign(me, { name, role });
}

/** The key no longer works. app.js hears of it, and empties the page. `why` names the wording that says so. */
export function dropKey(why = me.name ? "sign_in.ended" : "error.unauthorized") {
  if (!currentKey()) return;
  const detail = { why, name: me.name, wasIn: Boolean(me.role) };
  sessionStorage.removeItem(KEY);
  Object.assign(me, { name: null, role: null });
  dispatchEvent(new CustomEvent("signedout", { detail }));
}

export function signOut() {
  sessionStorage.clear();
  location.replace(location.pathname);
}

/** Move the key of a printed link out of the address bar. */
export function takeKeyFromAddress() {
  if (!location.hash.startsWith("#key=")) return;
  const key = location.hash.slice("#key=".length);
  history.replaceState(null, "", `${location.pathname}#/threads`);
  try {
    signIn(decodeURIComponent(key));
  } catch {
    signIn(key); // a bare "%" is part of the key
  }
}

export function randomId(bytes = 16) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
