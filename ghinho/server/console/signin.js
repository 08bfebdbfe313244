// Signing in, with a name and password or with the key.

import { call } from "./api.js";
import { h } from "./dom.js";
import { action, failureText } from "./feedback.js";
import { labelled } from "./parts.js";
import { signIn } from "./session.js";
import { t } from "./wording.js";

let left = {}; // why the last session ended, whose it was, and where they were
let refused = {}; // by form

export function noteEnding(ending) {
  [left, refused] = [ending, {}];
}

export function signInForm(enter) {
  async function admit(key) {
    const { name } = await call("GET", ["desk", "me"], { key });
    signIn(key);
    if (name && name === left.name && left.address) history.replaceState(null, "", left.address);
    noteEnding({});
    await enter();
  }

  async function withPassword({ elements }) {
    const body = { name: elements.username.value, password: elements.password.value };
    elements.password.value = "";
    await admit((await call("POST", ["desk", "sign-in"], { body, key: "" })).token);
  }

  const withKey = ({ elements }) => admit(elements.secret.value.trim());

  const form = (id, submit, ...controls) =>
    h("form.stack", { id, onsubmit: action(submit, (failure) => (refused = { [id]: failure })) },
      controls, h("div", { role: "alert" }, refused[id] && h("p.notice.bad", null, failureText(refused[id]))));

  return h("div.sign-in.card.stack", null,
    h("h1", null, t("sign_in.title")),
    left.why && !Object.keys(refused).length && h("p.notice.warn", { role: "status" }, t(left.why)),
    form("with-password", withPassword,
      labelled(t("sign_in.name"), h("input", {
        name: "username", required: true, autofocus: true, maxlength: 64, autocomplete: "username",
        autocapitalize: "none", spellcheck: "false",
      })),
      labelled(t("sign_in.password"),
        h("input", { name: "password", type: "password", required: true, autocomplete: "current-password" })),
      h("button.primary", null, t("sign_in.button"))),
    h("p.or.hint", null, t("sign_in.or")),
    form("with-key", withKey,
      h("div.inline", null,
        labelled(t("sign_in.key"), h("input", { name: "secret", type: "password", required: true, autocomplete: "off" })),
        h("button", null, t("sign_in.use_key")))));
}
