// The one script that every page loads.

import { Calculator } from "./calculator.js";
import { enableOffline } from "./offline.js";

customElements.define("potmath-calculator", Calculator);
enableOffline();
