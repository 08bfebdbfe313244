// A customer's chats, to switch between.

import { h } from "./dom.js";
import { badge, button, time } from "./parts.js";
import { named, t } from "./wording.js";

/** Its channel, and its place among the customer's chats on that channel. */
export function chatName(chats, id) {
  const chat = chats.find((each) => each.thread_id === id);
  const alike = chats.filter((each) => each.channel === chat?.channel);
  const name = chat?.channel ? named("channel", chat.channel) : t("thread.chat");
  return alike.length > 1 ? `${name} ${alike.indexOf(chat) + 1}` : name;
}

export function chatSwitch({ chats, awaited, handover }, shownId, pick) {
  return chats.length > 1 && h("div.chats", { role: "group", "aria-label": t("thread.chats") },
    chats.map(({ thread_id: id, at, waiting }) =>
      button([
        h("strong", null, chatName(chats, id)), " ", time(at), " ",
        id === awaited && badge(t(handover || waiting ? "thread.waits_here" : "thread.wrote_here"), "warn"),
        ["urgent", "set_aside", "undelivered"].includes(waiting) && badge(t(`thread.why_${waiting}`), "bad"),
      ], () => pick(id), { key: id, "aria-pressed": String(id === shownId) })));
}
