// The view on screen, kept fresh. A view is {title(), load(), render(), every?}; app.js draws the frame around it.

import { Failure, get } from "./api.js";
import { currentKey, dropKey } from "./session.js";

const EVERY = 3_000;

export const screen = { view: null, loaded: false, failure: null, overview: null, draw: null };
let timer;
let loading = Promise.resolve();

export function show(view) {
  Object.assign(screen, { view, loaded: false, failure: null });
  loading = Promise.resolve();
  return refresh();
}

/** Loads run one after another, so an old answer never replaces a newer one. */
export function refresh() {
  const { view } = screen;
  const run = () => load(view);
  loading = loading.then(run, run);
  return loading;
}

async function load(view) {
  if (view !== screen.view) return;
  clearTimeout(timer);
  if (!currentKey()) return screen.draw();
  const results = await Promise.allSettled([get(["overview"]), view.load()]);
  if (view !== screen.view) return;
  const failure = results.find((each) => each.reason)?.reason ?? null;
  if (failure && !(failure instanceof Failure)) console.error(failure);
  if (["unauthorized", "forbidden"].includes(failure?.code)) dropKey();
  // What is on screen stays through an outage, but not once it has been erased.
  const loaded = !failure || (screen.loaded && failure.code !== "not_found");
  Object.assign(screen, { failure, loaded, overview: results[0].value ?? screen.overview });
  timer = setTimeout(refresh, document.hidden ? 10 * EVERY : (view.every ?? EVERY));
  screen.draw();
}
