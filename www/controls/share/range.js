// The ticks or steps that a GIF or an embedded loop plays.

import { byId } from "../../app/dom.js";
import { lastPosition, mode, position } from "../../app/state.js";

/** A whole trace would make a very long GIF. */
const STEPS_OFFERED = 12;

const fields = () => ["from", "to"].map((id) => byId(id, HTMLInputElement));

export function offerRange() {
  const last = lastPosition.value;
  const from = Math.max(0, Math.min(position.value, last - STEPS_OFFERED));
  const range = mode.value === "explain" ? [from, Math.min(last, from + STEPS_OFFERED)] : [0, last];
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
