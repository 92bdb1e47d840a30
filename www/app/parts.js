// The scripts in run/, beside the page. On file:// a classic script is all that a page can load.

/**
 * Runs one, which finds `given` on its own element and leaves `made` there.
 * @param {string} name
 * @param {object} [given]
 * @returns {Promise<any>} Undefined if it cannot be loaded.
 */
export function loadPart(name, given) {
  const script = Object.assign(document.createElement("script"), { src: `run/${name}`, given });
  document.head.append(script);
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(Reflect.get(script, "made"));
    };
  });
}
