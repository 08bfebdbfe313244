// Who has taken a customer, and marking what they wrote as read.

import { post } from "./api.js";
import { h } from "./dom.js";
import { action, announce, ask } from "./feedback.js";
import { button } from "./parts.js";
import { me } from "./session.js";
import { t } from "./wording.js";

const tell = (verb, customer, body) => post(["desk", "inbox", "customers", customer.customer_id, verb], body);

export const takenBy = ({ taken_by: name }) => (name === me.name ? t("inbox.yours") : t("inbox.theirs", { name }));

/** Resolves to whether it marked anything. A colleague's customer stays unread for that colleague. */
export async function markRead(customer, openThread) {
  const { unread, taken_by: holder } = customer;
  if (unread?.thread_id !== openThread || document.hidden || (holder && holder !== me.name)) return false;
  await tell("read", customer, { up_to: unread.up_to });
  return true;
}

/** The API key has no name to take a customer in. */
export function takingBar(customer) {
  if (!customer || !(me.name || customer.taken_by)) return null;
  return h("div.taking", { tabindex: -1 },
    h("span", null, customer.taken_by ? takenBy(customer) : t("inbox.nobodys")),
    me.name && control(customer));
}

function control(customer) {
  const name = customer.taken_by;
  const take = () => tell("take", customer, { taken_from: name }).then(() => announce(t("inbox.taken")));
  const release = () => tell("release", customer, {}).then(() => announce(t("inbox.released")));
  // The second click of a double click would land on the opposite button.
  const once = (work) => (event) => event.detail > 1 || action(work)(event);
  if (!name) return button(t("inbox.take"), once(take), { key: "take" });
  if (name === me.name) return button(t("inbox.release"), once(release), { key: "release" });
  const question = {
    title: t("inbox.take_from_title", { name }),
    body: h("p", null, t("inbox.take_from_warning")),
    confirm: t("inbox.take"),
    run: take,
  };
  return button(t("inbox.take_from", { name }), () => ask(question), { key: "from" });
}
