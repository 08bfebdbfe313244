// The conversation with the server: who is calling, what is still to be sent, and a long poll for the rest.

import { browser, tab } from "./shelf.js";

const MOST_BYTES = 10 * 1024 * 1024;
const CALL_SECONDS = 40;
const UPLOAD_SECONDS = 300;
const LONGEST_PAUSE_SECONDS = 15;
const REFUSALS = [400, 409, 413, 422]; // sending it again would not help

const hex = (byte) => byte.toString(16).padStart(2, "0");
const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join("");

/** Only to tell one customer from the next. The server checks the signature. */
export function subjectOf(identity) {
  try {
    return identity ? String(JSON.parse(atob(identity.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).sub) : "";
  } catch {
    return "?";
  }
}

export class Line {
  shown = { version: "", messages: [], options: [], typing: false };
  unsent = []; // each stays until the server shows it
  troubles = { poll: null, send: null }; // "offline", "busy" or "expired"
  refusal = null; // why the last message was dropped
  #identity;
  #onChange;
  #visitor = null;
  #ended = false;
  #sending = false;
  #polling = null;
  #sleepers = new Set();

  constructor(identity, onChange) {
    this.#identity = identity;
    this.#onChange = onChange;
    this.subject = subjectOf(identity);
    // A token that was used while signed in is that customer's, and goes when they do.
    const kept = browser.get("visitor");
    if (kept?.subject && kept.subject !== this.subject) browser.set("visitor", null);
    else if (kept) browser.set("visitor", { ...kept, subject: this.subject });
    const left = tab.get("unsent");
    if (left && [this.subject, ""].includes(left.subject)) this.unsent = left.messages;
    this.#keep();
  }

  /** Try again now: the tab is back in view, the network is back, or the same customer has a new identity. */
  resume(identity = this.#identity) {
    if (this.#ended) return;
    if (identity !== this.#identity) {
      this.troubles = { poll: null, send: null };
      this.#polling?.abort();
    }
    this.#identity = identity;
    for (const wake of this.#sleepers) wake();
    if (document.hidden) this.#polling?.abort(); // a browser opens few connections to one host
    else this.#poll();
    this.#flush();
  }

  end() {
    this.#ended = true;
    this.#polling?.abort();
  }

  send({ text = "", picked = false, file = null }) {
    this.refusal = file?.size > MOST_BYTES ? "tooLarge" : null;
    if (!this.refusal) {
      this.unsent.push({ id: newId(), from: "customer", text, picked, file, files: file ? 1 : 0, stored: false });
    }
    this.#changed();
    this.#flush();
  }

  #keep() {
    const messages = this.unsent.filter((each) => !each.stored && !each.file);
    tab.set("unsent", messages.length ? { subject: this.subject, messages } : null);
  }

  #changed() {
    if (this.#ended) return;
    this.#keep();
    this.#onChange();
  }

  /** A visitor's token is shared by their tabs, and kept by this page even if another tab removes it. */
  get #token() {
    const kept = browser.get("visitor");
    if (!this.#visitor && kept?.subject === this.subject) this.#visitor = kept.token;
    return this.#visitor;
  }

  /** The status and JSON. Status 0 means that there was no answer. */
  async #call(path, { headers = {}, seconds = CALL_SECONDS, stop = new AbortController(), ...request }) {
    const token = this.#token;
    const identity = this.#identity;
    if (token) headers["Ghinho-Visitor"] = token;
    if (identity) headers["Ghinho-Identity"] = identity;
    const timer = setTimeout(() => stop.abort(), seconds * 1000);
    try {
      const options = { ...request, headers, signal: stop.signal, credentials: "omit", cache: "no-store" };
      const response = await fetch(new URL(path, import.meta.url), options);
      const data = response.status === 200 ? await response.json() : null;
      if (response.status === 403) console.warn(`ghinho: ${(await response.json()).error.message}`);
      if (response.status === 401 && token && token === this.#visitor) this.#startAfresh(token);
      return { status: response.status === 403 && identity !== this.#identity ? 0 : response.status, data };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  #startAfresh(token) {
    if (browser.get("visitor")?.token === token) browser.set("visitor", null);
    this.#visitor = null;
    this.shown = { version: "", messages: [], options: [], typing: false };
    this.unsent = this.unsent.filter((each) => !each.stored);
  }

  /** Note what went wrong, and wait. False when only a new identity can help. */
  async #recover(part, status, failures) {
    const expired = status === 403 && Boolean(this.#identity);
    const trouble = expired ? "expired" : status === 429 ? "busy" : failures > 1 ? "offline" : null;
    const isNews = expired && !Object.values(this.troubles).includes("expired");
    this.troubles[part] = trouble;
    this.#changed();
    if (isNews && !this.#ended) setTimeout(() => dispatchEvent(new Event("ghinho:expired")), 1000);
    if (expired) return false;
    const seconds = Math.min(2 ** (failures - 1), LONGEST_PAUSE_SECONDS) * (0.75 + Math.random() / 2);
    await new Promise((resolve) => {
      const wake = () => resolve(this.#sleepers.delete(wake));
      this.#sleepers.add(wake);
      setTimeout(wake, seconds * 1000);
    });
    return true;
  }

  async #poll() {
    if (this.#polling) return;
    let failures = 0;
    while (!this.#ended && !document.hidden && (this.#token || this.#identity)) {
      const stop = (this.#polling = new AbortController());
      const token = this.#token;
      const seen = failures ? "" : this.shown.version; // after a failure, an answer at once shows that it is over
      const { status, data } = await this.#call(`messages?seen=${seen}`, { stop });
      if (status === 200 || status === 204) {
        this.shown = data ?? this.shown;
        this.unsent = this.unsent.filter(({ id }) => !this.shown.messages.some((each) => each.id === id));
        this.troubles.poll = null;
        if (failures) for (const wake of this.#sleepers) wake();
        failures = 0;
        this.#changed();
      } else if (status === 401 && token) this.#changed();
      else if (!stop.signal.aborted && !(await this.#recover("poll", status, ++failures))) break;
    }
    this.#polling = null;
  }

  /** One at a time and in order. A message keeps its id, so sending it again never doubles it. */
  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    let message;
    let failures = 0;
    while (!this.#ended && (message = this.unsent.find((each) => !each.stored))) {
      const { status } = await this.#deliver(message);
      if (status === 204) message.stored = true;
      else if (REFUSALS.includes(status) || (message.file && (await isGone(message.file)))) {
        this.unsent = this.unsent.filter((each) => each !== message);
        this.refusal = status === 413 ? "tooLarge" : "refused";
      } else if (await this.#recover("send", status, ++failures)) continue;
      else break;
      failures = 0;
      this.troubles.send = null;
      this.#changed();
      this.#poll();
    }
    this.#sending = false;
  }

  async #deliver({ id, text, picked, file }) {
    if (!this.#token && !this.#identity) {
      const answer = await this.#call("visitors", { method: "POST" });
      if (answer.status !== 200 || this.#ended) return answer;
      if (!this.#token) browser.set("visitor", { token: answer.data.token, subject: "" });
    }
    if (file) return this.#call(`files?id=${id}`, { method: "POST", body: file, seconds: UPLOAD_SECONDS });
    const headers = { "Content-Type": "application/json" };
    return this.#call("messages", { method: "POST", headers, body: JSON.stringify({ id, text, picked }) });
  }
}

/** A file that was moved or deleted fails as a network cut does, but for good. */
const isGone = (file) => file.slice(0, 1).arrayBuffer().then(() => false, () => true);
