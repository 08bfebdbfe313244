// The entry point: picks the view that the address names, and draws the frame around it.

import { accountCorner } from "./account.js";
import { currentAddress, link } from "./address.js";
import { get } from "./api.js";
import { caseView } from "./case.js";
import { customerView } from "./customer.js";
import { documentsView } from "./documents.js";
import { h, paint } from "./dom.js";
import { announce, clearOverlays, clearStatus, failureText } from "./feedback.js";
import { counted } from "./inbox-filters.js";
import { loadLabels } from "./labels.js";
import { overviewView } from "./overview.js";
import { badge, button } from "./parts.js";
import { questionsView } from "./questions.js";
import { refresh, screen, show } from "./screen.js";
import { currentKey, may, me, takeKeyFromAddress, welcome } from "./session.js";
import { noteEnding, signInForm } from "./signin.js";
import { teamView } from "./team.js";
import { threadsView } from "./threads.js";
import { trialView } from "./trial.js";
import { language, loadPreferredLanguage, named, t } from "./wording.js";

const TABS = {
  threads: threadsView, overview: overviewView, questions: questionsView, documents: documentsView, try: trialView,
  team: teamView,
};
const ROLE_FOR = { questions: "reviewer", documents: "reviewer", team: "admin" };
const VIEWS = { ...TABS, customer: customerView, case: caseView };
let waitingBefore = Infinity;

function viewName() {
  const { view } = currentAddress();
  return Object.hasOwn(VIEWS, view) ? view : "threads";
}

async function prepare() {
  await Promise.all([loadLabels(language()), me.role || get(["desk", "me"]).then(welcome)]);
}

async function navigate(event) {
  takeKeyFromAddress();
  clearOverlays();
  const view = VIEWS[viewName()](currentAddress().values);
  const { load } = view;
  view.load = () => prepare().then(() => load.call(view));
  await show(view);
  if (event && view === screen.view) focusContent();
}

/** Nothing of the session stays on the page, or in its address. */
function onSignedOut({ detail: { why, name, wasIn } }) {
  noteEnding({ why, name, address: location.hash });
  if (wasIn) history.replaceState(null, "", link("threads"));
  Object.assign(screen, { loaded: false, overview: null });
  clearStatus();
  navigate();
}

/** The innermost heading is the one that has just been opened. */
function focusContent() {
  scrollTo(0, 0);
  [...document.querySelectorAll("main, main :is(h1, h2)[tabindex]")].at(-1).focus({ preventScroll: true });
}

function tabs(waiting) {
  const current = viewName() in TABS ? viewName() : "threads";
  return h("nav.tabs", { "aria-label": t("nav.label") },
    Object.keys(TABS).filter((name) => may(ROLE_FOR[name] ?? "agent")).map((name) =>
      h("a", { href: link(name), "aria-current": name === current && "page" },
        t(`nav.${name}`), name === "threads" && waiting > 0 && badge(counted(waiting), "warn"))));
}

function content() {
  const { view, loaded, failure } = screen;
  if (!currentKey()) return signInForm(navigate);
  if (loaded && me.role && failure?.code !== "role") return view.render();
  if (!failure) return h("p.empty", null, t("common.loading"));
  return h("div.empty", { role: "alert" },
    failureText(failure), h("a", { href: link("threads") }, t("threads.back")));
}

function draw() {
  const { view, loaded, failure, overview } = screen;
  const signedIn = Boolean(currentKey());
  const waiting = (signedIn && overview?.waiting) || 0;
  paint(document.getElementById("app"),
    button(t("nav.skip"), focusContent, { class: "skip" }),
    h("header.top", null,
      h("span.brand", null, h("img", { src: "icon.svg", alt: "" }), "ghinho",
        signedIn && overview && h("span.flow", { title: t("nav.flow") }, named("flow", overview.flow))),
      signedIn && tabs(waiting),
      accountCorner()),
    h("div", { id: "outage", role: "status" },
      signedIn && loaded && failure && failure.code !== "role" &&
        h("p.notice.bad", null, failureText(failure), " ", t("common.stale"))),
    h("main", { tabindex: -1 }, content()));
  document.title = `${waiting ? `(${counted(waiting)}) ` : ""}${signedIn && loaded ? `${view.title()} · ` : ""}ghinho`;
  if (waiting > waitingBefore) announce(t("threads.now_waiting", { count: waiting }));
  if (overview) waitingBefore = waiting;
}

takeKeyFromAddress();
await loadPreferredLanguage();
screen.draw = draw;
addEventListener("hashchange", navigate);
addEventListener("signedout", onSignedOut);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
navigate();
