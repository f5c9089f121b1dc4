// What every page runs. A script that is not imported from here is not in the bundle.

import "./theme/double-tap.js";
import "./calculator/arrows.js";
import "./calculator/steady.js";
import "./course/lesson.js";
import "./course/path.js";
import "./practice/check.js";
import "./practice/drill.js";
import "./practice/set-maker.js";
import "./saved/saved.js";
import "./theme/glossary.js";
import "./theme/keys.js";
import "./theme/menu.js";
import "./theme/navigation.js";
import "./theme/tables.js";
import { Calculator } from "./calculator/calculator.js";
import { offerInstall } from "./offline/install.js";
import { enableOffline } from "./offline/offline.js";

customElements.define("potmath-calculator", Calculator);
enableOffline();
offerInstall();
