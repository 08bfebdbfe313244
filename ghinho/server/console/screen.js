// The view on screen, kept fresh; app.js draws the frame around it.
// A view is {title(), load(), render()}. It may add `every`, the least time between two loads that changes cause,
// and `continues(earlier)`, true when it can be drawn in that view's place before it has loaded.

import { Failure, get } from "./api.js";
import { currentKey, dropKey } from "./session.js";

const AT_MOST_EVERY = 1_000;
const WHILE_LIVE = 30_000; // for the clock, and for what no marker follows
const WITHOUT_NEWS = 3_000;

/** `overview` has the flow's name, and the inbox's counts by view and by stage, each up to `most`. */
export const screen = { view: null, loaded: false, failure: null, overview: null, draw: null };
let timer;
let loading = Promise.resolve();
let isWatching = false;
let loadedAt = 0;

/** The earlier view goes at once, so that nothing typed or pressed meanwhile can reach it. */
export function show(view) {
  const loaded = Boolean(screen.loaded && view.continues?.(screen.view));
  Object.assign(screen, { view, loaded, failure: null });
  screen.draw();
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
  const results = await Promise.allSettled([get(["desk", "inbox", "counts"]), view.load()]);
  if (view !== screen.view) return;
  const failure = results.find((each) => each.reason)?.reason ?? null;
  if (failure && !(failure instanceof Failure)) console.error(failure);
  if (failure?.code === "unauthorized" || results[0].reason?.code === "forbidden") dropKey();
  // What is on screen stays through an outage, but not once it has been erased.
  const loaded = !failure || (screen.loaded && failure.code !== "not_found");
  Object.assign(screen, { failure, loaded, overview: results[0].value ?? screen.overview });
  loadedAt = performance.now();
  timer = setTimeout(refresh, failure && !document.hidden ? WITHOUT_NEWS : WHILE_LIVE);
  screen.draw();
  watch();
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A hidden tab does not wait for news, as a browser has only six connections to a server for all its tabs. */
async function watch() {
  if (isWatching) return;
  isWatching = true;
  let seen = "";
  while (currentKey() && !document.hidden) {
    const news = await get(["desk", "changes"], { seen }).catch(() => null);
    if (news?.marker === seen) continue;
    seen = news?.marker ?? "";
    await rest(news ? AT_MOST_EVERY : WITHOUT_NEWS);
    await Promise.race([refresh().catch(console.error), pause(WITHOUT_NEWS * 3)]); // a load may hang
  }
  isWatching = false;
}

/** In short steps, since another view, with another pace, may be shown meanwhile. */
async function rest(least) {
  while (performance.now() - loadedAt < Math.max(least, screen.view.every ?? 0)) await pause(100);
}
