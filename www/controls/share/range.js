// The ticks or steps that a GIF or an embedded loop plays.

import { byId } from "../../app/dom.js";
import { lastPosition } from "../../app/playback.js";
import { timeline } from "../../app/view.js";
import { t } from "../../locales/index.js";

const fields = () => ["from", "to"].map((id) => byId(id, HTMLInputElement));

export function offerRange() {
  const last = lastPosition.value;
  const range = timeline.value.usualRange();
  byId("range-title").textContent = t(`share.${timeline.value.unit}s`);
  for (const [end, field] of fields().entries()) {
    field.max = String(last);
    field.valueAsNumber = range[end];
  }
}

/** The nearest range that exists to what the fields hold. */
export const chosenRange = () =>
  fields()
    .map(({ valueAsNumber }) =>
      Math.max(0, Math.min(lastPosition.value, Math.round(valueAsNumber) || 0)),
    )
    .sort((one, other) => one - other);
