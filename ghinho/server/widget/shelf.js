// Browser storage under this chat's own keys. Where a browser refuses it, values last as long as the page.

const PREFIX = `ghinho ${new URL(".", import.meta.url)}`;

function shelf(area) {
  const unsaved = new Map();
  return {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(window[area].getItem(`${PREFIX} ${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value) window[area].setItem(`${PREFIX} ${key}`, JSON.stringify(value));
        else window[area].removeItem(`${PREFIX} ${key}`);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const isOurs = (event) => Boolean(event.key?.startsWith(PREFIX));
export const browser = shelf("localStorage");
export const tab = shelf("sessionStorage");
