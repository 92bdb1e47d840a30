import { testBlame } from "./blame.js";

testBlame("javascript");
