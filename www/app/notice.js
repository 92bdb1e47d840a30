// A sentence about the page itself, shown above everything until it is dismissed.

import { owned } from "./signals.js";

export const [notice, notify] = owned(
  /** @type {import("../locales/index.js").Key | null} */ (null),
);
