import { testBlame } from "./blame.js";

testBlame("python");
