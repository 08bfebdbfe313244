// Calls to the server.

import { currentKey, dropKey, isInUse, me } from "./session.js";

const READ_TIMEOUT = 30_000; // a read that hangs would otherwise stop every later refresh

/** `reason`, or else `code`, picks the wording under `error.`, and `places` fill it. */
export class Failure extends Error {
  constructor(code, { message, reason, places } = {}) {
    super(message);
    Object.assign(this, { code, reason, places });
  }
}

export function queryString(values) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value != null)).toString();
  return query && `?${query}`;
}

/** `path` is a list of segments, such as ["threads", id, "reply"] under /v1, or ["desk", "inbox"]. */
export async function call(method, path, { body, query = {}, key = currentKey(), asBlob = false } = {}) {
  // A browser resolves these two however they are encoded, and would reach another route.
  if (path.some((segment) => segment === "." || segment === "..")) throw new Failure("dots");
  const isOwn = key === currentKey(); // and not one that is being tried
  const keyBytes = String.fromCharCode(...new TextEncoder().encode(key ?? "")); // a header holds bytes, not letters
  const isFile = body instanceof Blob;
  const address = `../${path[0] === "desk" ? "" : "v1/"}${path.map(encodeURIComponent).join("/")}`;
  let response, content;
  try {
    response = await fetch(`${address}${queryString(query)}`, {
      method,
      headers: {
        Authorization: `Bearer ${keyBytes}`,
        "Ghinho-Console": "1",
        ...(isInUse() && { "Ghinho-In-Use": "1" }),
        ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      },
      body: isFile ? body : JSON.stringify(body),
      cache: "no-store",
      signal: method === "GET" ? AbortSignal.timeout(READ_TIMEOUT) : null,
    });
    content = await (asBlob && response.ok ? response.blob() : response.text());
  } catch {
    throw new Failure("offline");
  }
  if (isOwn) follow(response, key);
  if (response.ok) return asBlob ? content : parsed(content);
  const { error } = parsed(content) ?? {};
  const code = error?.reason === "role" ? "role" : (error?.code ?? (response.status >= 500 ? "unavailable" : "other"));
  throw new Failure(code, error);
}

/** Any response can say that the session is over, or that the role has changed. One that comes too late is dropped. */
function follow(response, key) {
  if (key === currentKey() && response.status === 401) dropKey();
  if (key !== currentKey()) throw new Failure("signed_out");
  if (me.role) me.role = response.headers.get("Ghinho-Role") ?? me.role;
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // no content, or a proxy's error page
  }
}

export const get = (path, query) => call("GET", path, { query });
export const post = (path, body) => call("POST", path, { body });
export const remove = (path) => call("DELETE", path);

/** The first pages of a list. Raise `pages` to show more; `load` reads them all afresh. */
export class Listing {
  items = [];
  hasMore = false;
  pages = 1;

  constructor(path, idField, query = {}) {
    Object.assign(this, { path, idField, query });
  }

  async load() {
    const found = new Map(); // an item can move to the next page between two requests
    let after = null;
    for (let page = 0; page < this.pages; page++) {
      const { items, next } = await get(this.path, { ...this.query, after, limit: 30 });
      for (const item of items) found.set(item[this.idField], item);
      after = next;
      if (after == null) break;
    }
    this.items = [...found.values()];
    this.hasMore = after != null;
  }
}

export async function everything(path, idField, query) {
  const listing = new Listing(path, idField, query);
  listing.pages = Infinity;
  await listing.load();
  return listing.items;
}
