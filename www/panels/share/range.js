// The ticks or steps that a GIF or an embedded loop plays.

import { byId } from "../../dom.js";
import { lastPosition, mode, position } from "../../state.js";

/** A whole trace would make a very long GIF. */
const STEPS_OFFERED = 12;

const fields = () => ["from", "to"].map((id) => byId(id, HTMLInputElement));

export function offerRange() {
  const last = lastPosition.value;
  const from = Math.max(0, Math.min(position.value, last - STEPS_OFFERED));
  write(mode.value === "explain" ? [from, Math.min(last, from + STEPS_OFFERED)] : [0, last]);
}

/** Mends the fields where they hold no range. */
export function chosenRange() {
  const range = fields()
    .map(({ valueAsNumber }) =>
      Math.max(0, Math.min(lastPosition.value, Math.round(valueAsNumber) || 0)),
    )
    .sort((one, other) => one - other);
  write(range);
  return range;
}

/** @param {number[]} range */
function write(range) {
  for (const [end, field] of fields().entries()) {
    field.max = String(lastPosition.value);
    field.valueAsNumber = range[end];
  }
}
