import { effect } from "@preact/signals-core";
import { byId } from "../../app/dom.js";
import { layers } from "../../app/state.js";

export function setUpLayers() {
  for (const name of Object.keys(layers.value)) {
    const box = byId(`layer-${name}`, HTMLInputElement);
    box.onchange = () => {
      layers.value = { ...layers.value, [name]: box.checked };
    };
    effect(() => {
      box.checked = Reflect.get(layers.value, name);
    });
  }
}
