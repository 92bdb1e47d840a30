// The views, in the order of their tabs. app/view.js says what a row holds.

import { checkView } from "../check/index.js";
import { compareView } from "./compare/index.js";
import { explainView } from "./explain/index.js";
import { rollView } from "./roll/index.js";

export const VIEWS = [rollView, explainView, compareView, checkView];
