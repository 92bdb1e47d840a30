import { testBlame, testFaultsOfLearners } from "./blame.js";

testBlame("python");
testFaultsOfLearners();
