// Calls to the server.

import { currentKey } from "./session.js";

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
  const keyBytes = String.fromCharCode(...new TextEncoder().encode(key ?? "")); // a header holds bytes, not letters
  const isFile = body instanceof Blob;
  const address = `../${path[0] === "desk" ? "" : "v1/"}${path.map(encodeURIComponent).join("/")}`;
  let response, text;
  try {
    response = await fetch(`${address}${queryString(query)}`, {
      method,
      headers: {
        Authorization: `Bearer ${keyBytes}`,
        "Ghinho-Console": "1",
        ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      },
      body: isFile ? body : JSON.stringify(body),
      cache: "no-store",
      signal: method === "GET" ? AbortSignal.timeout(READ_TIMEOUT) : null,
    });
    if (asBlob && response.ok) return await response.blob();
    text = await response.text();
  } catch {
    throw new Failure("offline");
  }
  const answer = parsed(text);
  if (!response.ok) throw new Failure(answer?.error?.code, answer?.error);
  return answer;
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
