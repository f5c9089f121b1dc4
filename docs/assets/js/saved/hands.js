// Kept hands, as Python and the reader's buttons reach them.

import { judging, judgingState } from "../engine/judging.js";
import { saveFile } from "../files.js";
import { keepStorage, problemOf, storedHands } from "./storage.js";

/** What each request tells Python about the store. */
export async function handsState() {
  return { ...(await storedHands("state").catch(problemOf)), judging: judgingState() };
}

/** The outcome of a call from `potmath._app.store`. */
export async function callHands({ method, values }) {
  if (method in judging) return { result: judging[method](...values) };
  try {
    const result = await storedHands(method, ...values);
    if (method === "keep") keepStorage();
    return { result };
  } catch (error) {
    return problemOf(error);
  }
}

function explain(cause) {
  throw new Error("Your kept hands could not be reached, so nothing was changed.", { cause });
}

/** One file of histories, which Add files reads again. */
export async function exportHands() {
  const texts = await storedHands("everyText").catch(explain);
  const file = new Blob(texts.map((text) => `${text}\n\n\n`));
  saveFile(`potmath-hands-${new Date().toISOString().slice(0, 10)}.txt`, file);
}

/** Deletes the hand with this key, or with none all of them. False if the reader thinks better. */
export async function deleteHands(key) {
  const which = key ? "this hand" : "all the hands kept on this device";
  if (!confirm(`Delete ${which}? This cannot be undone. Your own files are not touched.`)) {
    return false;
  }
  await (key ? storedHands("remove", key) : storedHands("clear")).catch(explain);
  return true;
}
