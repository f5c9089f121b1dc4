// Starts what every page has. The build bundles each script in this folder into one.

import { Calculator } from "./calculator.js";
import { offerInstall } from "./install.js";
import { enableOffline } from "./offline.js";

customElements.define("potmath-calculator", Calculator);
enableOffline();
offerInstall();
