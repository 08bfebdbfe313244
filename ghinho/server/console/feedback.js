// Running what staff asked for, and telling them how it went.

import { Failure } from "./api.js";
import { h } from "./dom.js";
import { refresh } from "./screen.js";
import { explain, t } from "./wording.js";

let timer;

export function announce(text) {
  document.getElementById("status").replaceChildren(h("p.toast", null, text));
  clearTimeout(timer);
  timer = setTimeout(clearStatus, 4_000);
}

export const failureText = (failure) => h("span.failure", null, explain(failure));

const clearAlert = () => document.getElementById("alert").replaceChildren();

/** Take away all that floats over the page. */
export function clearOverlays() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
  clearAlert();
}

export const clearStatus = () => document.getElementById("status").replaceChildren();

function showAlert(failure) {
  if (failure.code === "signed_out") return; // the sign-in form says so
  const close = h("button", { type: "button", onclick: clearAlert }, t("common.close"));
  document.getElementById("alert").replaceChildren(h("p.toast.bad", null, failureText(failure), close));
}

/** An event handler that runs `work(element)` once at a time, reports a failure, and refreshes the view. */
export function action(work, report = showAlert) {
  return async (event) => {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true"); // not `disabled`, which would drop the focus
    clearAlert();
    try {
      await work(element);
    } catch (failure) {
      if (!(failure instanceof Failure)) console.error(failure);
      report(failure);
    }
    element.removeAttribute("aria-busy");
    await refresh();
  };
}

/**
 * A modal question. `run(formData)` does the deed; if it fails, the dialog stays open and says why.
 * `outcome` stays in sight with the buttons, however long the body is.
 */
export function ask({ title, body, outcome, confirm, danger = false, run }) {
  const problem = h("div", { role: "alert" });
  const submit = action(
    async (form) => {
      await run(new FormData(form));
      dialog.close();
    },
    (failure) => {
      if (dialog.open) problem.replaceChildren(h("p.notice.bad", null, failureText(failure)));
      else showAlert(failure);
    },
  );
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" },
    h("form.stack", { onsubmit: submit },
      h("h2", { id: "dialog-title" }, title),
      body,
      h("div.foot", null,
        outcome,
        problem,
        h("div.buttons.end", null,
          h("button", { type: "button", onclick: () => dialog.close() }, t("common.cancel")),
          h(danger ? "button.danger.solid" : "button.primary", null, confirm)))));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
