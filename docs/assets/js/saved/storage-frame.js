// The script of the hidden page that holds the unzipped copy's saved work and hands.

import { expose, windowEndpoint } from "comlink";
import { database } from "./database.js";
import { hands } from "./hands-database.js";

// If someone puts the copy on a web host, no other site may frame this and read through it.
if (location.protocol === "file:") {
  expose({ database, hands }, windowEndpoint(parent));
  parent.postMessage("ready", "*");
}
