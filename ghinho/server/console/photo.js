// A customer's photo, drawn on a canvas: the page's policy allows no blob: image, and a file never becomes markup.

import { Failure, call } from "./api.js";
import { h } from "./dom.js";
import { failureText } from "./feedback.js";
import { button } from "./parts.js";
import { screen } from "./screen.js";
import { t } from "./wording.js";

const LARGEST_ZOOM = 4;

/** Fetches the photo once, as every fetch is logged. Returns the function that renders it under a label. */
export function photoViewer(id) {
  const drawn = new WeakSet();
  let [picture, failure, turns, zoom] = [null, null, 0, 1];

  async function fetchIt() {
    failure = null;
    try {
      picture = await createImageBitmap(await call("GET", ["files", id], { asBlob: true }));
    } catch (error) {
      failure = error instanceof Failure ? error : new Failure("invalid", { reason: "photo_unreadable" });
    }
    screen.draw();
  }

  /** Each turn has a canvas of its own, which a refresh leaves as it is. */
  function draw() {
    const canvas = document.getElementById(`${id}-${turns}`);
    if (!canvas || drawn.has(canvas)) return;
    drawn.add(canvas);
    const context = canvas.getContext("2d");
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }

  function control(key, change, isAtLimit = false) {
    const onclick = () => isAtLimit || (change(), screen.draw());
    return button(t(key), onclick, { key, "aria-disabled": isAtLimit && "true" });
  }

  fetchIt();
  return (label) => {
    if (failure) return h("p.notice.bad", null, failureText(failure), " ", control("photo.again", fetchIt));
    if (!picture) return h("p.photo.hint", null, t("common.loading"));
    const [width, height] = turns % 2 ? [picture.height, picture.width] : [picture.width, picture.height];
    queueMicrotask(draw);
    return [
      h("div.photo", { "data-zoom": zoom, tabindex: 0, role: "group", "aria-label": label },
        h("canvas", { id: `${id}-${turns}`, width, height, role: "img", "aria-label": label })),
      h("div.buttons", null,
        control("photo.larger", () => zoom++, zoom === LARGEST_ZOOM),
        control("photo.smaller", () => zoom--, zoom === 1),
        control("photo.rotate", () => (turns = (turns + 1) % 4)),
        h("span.hint", null, t("photo.logged"))),
    ];
  };
}
