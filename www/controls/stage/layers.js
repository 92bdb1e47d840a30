import { effect } from "@preact/signals-core";
import { layers, showLayers } from "../../app/look.js";
import { view } from "../../app/view.js";
import { byId } from "../../basics/dom.js";

export function setUpLayers() {
  for (const name of Object.keys(layers.value)) {
    const box = byId(`layer-${name}`, HTMLInputElement);
    box.onchange = () => showLayers({ ...layers.value, [name]: box.checked });
    effect(() => {
      box.checked = Reflect.get(layers.value, name);
      box.parentElement?.toggleAttribute(
        "hidden",
        Boolean(view.value.unusedLayers?.().includes(name)),
      );
    });
  }
}
