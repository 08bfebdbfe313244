// What lasts as long as the tab: the key, and text that was typed but not yet sent.

const KEY = "ghinho.key";

const ROLES = ["agent", "reviewer", "admin"];

export const drafts = new Map();

/** Who is signed in, known before any view loads. The API key has no name. */
export const me = { name: null, role: null };

export const may = (role) => ROLES.indexOf(me.role) >= ROLES.indexOf(role);

export const currentKey = () => sessionStorage.getItem(KEY);

export const signIn = (key) => sessionStorage.setItem(KEY, key);

/** Drafts stay, for someone who signs in again after the key was changed. */
export const dropKey = () => sessionStorage.removeItem(KEY);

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
