// The ticks or steps that a GIF or an embedded loop plays.

import { lastPosition } from "../../app/playback.js";
import { timeline } from "../../app/view.js";
import { byId } from "../../basics/dom.js";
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

/** The nearest range that exists to what the fields hold. An empty one means the run's own end. */
export function chosenRange() {
  const ends = [0, lastPosition.value];
  return fields()
    .map(({ valueAsNumber }, end) =>
      Number.isNaN(valueAsNumber) ? ends[end] : Math.round(valueAsNumber),
    )
    .map((position) => Math.max(ends[0], Math.min(ends[1], position)))
    .sort((one, other) => one - other);
}
