// Where saved work and hands are kept.

import { windowEndpoint, wrap } from "comlink";
import { element } from "../element.js";
import { SCRIPT_URL } from "../engine/runtime.js";
import { database } from "./database.js";
import { hands } from "./hands-database.js";

const PATIENCE_MS = 20_000;
let framed;
let askedToKeep = false;

// On file://, Firefox gives each page a database of its own. So all use that of one hidden page.
function openFrame() {
  const src = new URL("storage.html", SCRIPT_URL);
  const frame = element("iframe", { src, hidden: true });
  return new Promise((resolve, reject) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow || data !== "ready") return;
      resolve({ remote: wrap(windowEndpoint(source)) });
    });
    setTimeout(() => reject(new Error(`${src} did not load.`)), PATIENCE_MS);
    document.body.append(frame);
  });
}

async function call(part, method, ...values) {
  if (location.protocol !== "file:") return { database, hands }[part][method](...values);
  framed ??= openFrame();
  return (await framed).remote[part][method](...values);
}

/** As `database` in saved/database.js. */
export const storage = {
  read: () => call("database", "read"),
  swap: (before, after) => call("database", "swap", before, after),
};

/** Calls a method of `hands` in saved/hands-database.js. */
export const storedHands = (method, ...values) => call("hands", method, ...values);

const PROBLEMS = { QuotaExceededError: "full", VersionError: "later" };

/** A failure of `storedHands`, as Python names it. */
export const problemOf = (error) => ({ problem: PROBLEMS[error?.name] ?? "blocked" });

/** Ask the browser not to clear this site's storage when space runs short. It may say no. */
export function keepStorage() {
  if (askedToKeep) return; // Firefox puts the question to the reader.
  askedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
