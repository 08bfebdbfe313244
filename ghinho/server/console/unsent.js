// What was typed in one box and has not been sent: a draft, and messages that go out one at a time, in order.
// It outlives a reload of the tab. A message keeps its id until it is acknowledged, so that it is sent once.

import { Failure } from "./api.js";
import { currentKey, me, randomId } from "./session.js";

const STORED = "ghinho.unsent.";
const boxes = new Map();

const place = (key) => `${STORED}${JSON.stringify([me.name, key])}`;

export const replyBox = (customerId) => `reply ${customerId}`;

/** Once the session is over, only this page's memory has the text, for the same person to come back to. */
addEventListener("signedout", () => {
  for (const each of Object.keys(sessionStorage)) if (each.startsWith(STORED)) sessionStorage.removeItem(each);
});

export function unsent(key) {
  if (!boxes.has(place(key))) boxes.set(place(key), new Unsent(place(key)));
  return boxes.get(place(key));
}

class Unsent {
  draft = "";
  queue = []; // {id, text, to, seen, failure}; only the first can have failed
  recalled = null; // taken back to be edited, though it may have arrived
  onchange = () => {};
  #place;
  #senders = new Map(); // by id: a message goes where it was typed, whatever is on screen by then
  #sending = null;

  constructor(place) {
    this.#place = place;
    Object.assign(this, JSON.parse(sessionStorage.getItem(place)));
    if (this.queue.length) this.queue[0].failure ??= { code: "offline" };
  }

  type(draft) {
    this.draft = draft;
    this.#save();
  }

  add(text, to, send) {
    const isSame = this.recalled?.text === text && this.recalled.to === to;
    const id = isSame ? this.recalled.id : randomId();
    this.queue.push({ id, text, to });
    this.#senders.set(id, send);
    Object.assign(this, { draft: "", recalled: null });
    if (this.queue[0].failure?.code === "offline") this.queue[0].failure = null;
    this.#run(send);
  }

  /** `seen` is what the guard makes of the first message, once staff have agreed to that. */
  retry(send, seen) {
    Object.assign(this.queue[0], { failure: null }, seen && { seen });
    this.#run(send);
  }

  /** Put the waiting messages back in the draft, as those after the first may make no sense without it. */
  recall() {
    const texts = [...this.queue.map((each) => each.text), this.draft];
    Object.assign(this, { draft: texts.filter(Boolean).join("\n"), recalled: this.queue[0], queue: [] });
    this.#changed();
  }

  /** A message whose answer was lost turns out to have arrived. */
  acknowledge(ids, send) {
    if (!this.queue[0]?.failure || !ids.includes(this.queue[0].id)) return;
    this.queue.shift();
    this.#run(send);
  }

  /** Resolves to whether every message has gone. */
  async flushed() {
    await this.#sending;
    return this.queue.length === 0;
  }

  moveTo(key) {
    const [from, to] = [this.#place, place(key)];
    boxes.delete(from);
    sessionStorage.removeItem(from);
    this.#place = to;
    boxes.set(to, this);
    this.#save();
  }

  discard() {
    Object.assign(this, { draft: "", queue: [], recalled: null });
    this.#save();
  }

  #run(send) {
    this.#sending ??= Promise.resolve().then(() => this.#sendAll(send));
    this.#changed();
  }

  async #sendAll(send) {
    for (let first; (first = this.queue[0]) && !first.failure; ) {
      try {
        await (this.#senders.get(first.id) ?? send)(first.text, first.id, first);
        this.queue.shift();
        this.#senders.delete(first.id);
      } catch (failure) {
        if (!(failure instanceof Failure)) console.error(failure);
        const { code = "offline", reason, places } = failure; // with no code, a proxy answered and nothing is known
        first.failure = { code, reason, places };
      }
      this.#changed(first);
    }
    this.#sending = null;
  }

  #changed(tried) {
    this.#save();
    this.onchange(tried);
  }

  #save() {
    const { draft, queue, recalled } = this;
    if (!currentKey()) return;
    try {
      if (draft || queue.length) sessionStorage.setItem(this.#place, JSON.stringify({ draft, queue, recalled }));
      else sessionStorage.removeItem(this.#place);
    } catch {
      // The storage is full. The text is still here until a reload.
    }
  }
}
