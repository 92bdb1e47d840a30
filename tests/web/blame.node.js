import { testBlame, testSharingInJavaScript } from "./blame.js";

testBlame("javascript");
testSharingInJavaScript();
