// The one script that a site includes. It is a classic script, so that its tag needs no type and can be found.

(() => {
  const script = document.currentScript;
  if (window.ghinho?.identify) return;
  const parsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve();
  });
  let identity = script.dataset.identity || null;
  const widget = Promise.all([import(new URL("widget.js", script.src)), parsed])
    .then(([{ mount }]) => mount({ ...script.dataset }, () => identity));

  window.ghinho = {
    open: () => widget.then((it) => it.toggle(true)),
    close: () => widget.then((it) => it.toggle(false)),
    identify(signed) {
      identity = signed || null;
      return widget.then((it) => it.identify(identity));
    },
  };
})();
