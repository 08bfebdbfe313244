// The corner of the frame: who is signed in, their password, the language, and signing out.

import { Failure, post } from "./api.js";
import { h } from "./dom.js";
import { action, ask } from "./feedback.js";
import { button, labelled } from "./parts.js";
import { currentKey, dropKey, me, signOut } from "./session.js";
import { LANGUAGES, chooseLanguage, language, t } from "./wording.js";

const SHORTEST = 10;

export function accountCorner() {
  const name = me.name ?? t("account.key");
  return h("div.account", null,
    me.role && (me.name
      ? button([h("bdi", null, name), h("span.hint", null, t(`role.${me.role}`))], changePassword,
        { class: "quiet me", title: t("account.change"), "aria-label": `${name}: ${t("account.change")}` })
      : h("span.me.hint", null, name)),
    languageButtons(),
    currentKey() && button(t("nav.sign_out"), action(leave), { key: "out", class: "quiet" }));
}

/** The tab forgets the session in any case, so that nobody is left signed in through an outage. */
async function leave() {
  const patience = new Promise((resolve) => setTimeout(resolve, 3_000));
  if (me.name) await Promise.race([post(["desk", "sign-out"]).catch(() => {}), patience]);
  signOut();
}

function languageButtons() {
  const choose = (code) => () => chooseLanguage(code).catch(() => Promise.reject(new Failure("offline")));
  const others = Object.entries(LANGUAGES).filter(([code]) => code !== language());
  return others.map(([code, name]) =>
    button([h("span.long", null, name), h("span.short", null, code.toUpperCase())], action(choose(code)),
      { class: "quiet", lang: code, "aria-label": name }));
}

const secret = (name, autocomplete) => h("input", { name, type: "password", required: true, autocomplete });

export const newPasswordFields = () => [
  labelled(t("account.new"), secret("password", "new-password")),
  labelled(t("account.again"), secret("again", "new-password")),
  h("p.hint", null, t("account.rule", { least: SHORTEST })),
];

export function newPassword(form) {
  if (form.get("password") !== form.get("again")) throw new Failure("passwords_differ");
  return form.get("password");
}

function changePassword() {
  ask({
    title: t("account.change"),
    body: [
      h("p", null, t("account.about", { name: me.name, role: t(`role.${me.role}`) })),
      labelled(t("account.current"), secret("current", "current-password")),
      newPasswordFields(),
    ],
    confirm: t("account.change"),
    async run(form) {
      await post(["desk", "me", "password"], { current: form.get("current"), password: newPassword(form) });
      dropKey("account.changed");
    },
  });
}
