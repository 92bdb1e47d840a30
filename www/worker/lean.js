// The worker inside index.html.

import { makeCommands } from "./commands.js";
import { serve } from "./mailbox.js";

serve(makeCommands);
