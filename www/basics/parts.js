// The scripts in run/, beside the page. On file:// a classic script is all that a page can load.

/**
 * Runs one, and gives what it left in `made` on its own element.
 * @param {string} name
 * @returns {Promise<unknown>} Undefined if it cannot be loaded.
 */
export function loadPart(name) {
  const script = document.createElement("script");
  script.src = `run/${name}`;
  document.head.append(script);
  return new Promise((resolve) => {
    function settle() {
      script.remove();
      resolve(Reflect.get(script, "made"));
    }
    script.onload = settle;
    script.onerror = settle;
  });
}
