// The form that asks for the key.

import { call } from "./api.js";
import { h } from "./dom.js";
import { action, failureText } from "./feedback.js";
import { labelled } from "./parts.js";
import { screen } from "./screen.js";
import { signIn } from "./session.js";
import { t } from "./wording.js";

export function signInForm(failure) {
  const submit = action(
    async (form) => {
      const key = form.elements.secret.value.trim();
      await call("GET", ["overview"], { key });
      signIn(key);
    },
    (refusal) => (screen.failure = refusal),
  );
  return h("form.sign-in.card.stack", { onsubmit: submit },
    h("h1", null, t("sign_in.title")),
    h("p.hint", null, t("sign_in.about")),
    labelled(t("sign_in.key"),
      h("input", { name: "secret", type: "password", required: true, autofocus: true, autocomplete: "off" })),
    h("div", { role: "alert" }, failure && h("p.notice.bad", null, failureText(failure))),
    h("button.primary", null, t("sign_in.button")));
}
