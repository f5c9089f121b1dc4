// The page's side of Python: one worker, started by the first question and replaced if it fails.

import { wrap } from "comlink";

// Read once, now: instant navigation changes the location but never runs this script again.
const WORKER_URL = new URL("worker.js", document.currentScript.src);

const NOT_LOADED = "The calculator could not be loaded. Check your connection and try again.";
const STOPPED = "The calculator stopped unexpectedly. What you typed is kept, so try again.";

/** Python did not answer. The message is a sentence for the reader. */
export class EngineError extends Error {
  name = "EngineError";
}

/** One worker, from its start to its first fault. */
class Engine {
  failed = false;
  firstAnswer;
  #worker = new Worker(WORKER_URL, { type: "module" });
  #python = wrap(this.#worker);
  #loaded = false;
  #loading = this.#python.start().then(() => {
    this.#loaded = true;
  });
  // Comlink never settles a call to a dead worker, so each call's `reject` waits here.
  #pending = new Set();

  constructor() {
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#fail(event.message);
    });
  }

  ask(text) {
    const answer = new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#loading
        .then(() => this.#python.handle(text))
        .then(resolve, (error) => this.#fail(error))
        .finally(() => this.#pending.delete(reject));
    });
    this.firstAnswer ??= answer;
    return answer;
  }

  // Bad input comes back as a reply, so an exception means that Python cannot be trusted.
  #fail(cause) {
    if (this.failed) return;
    this.failed = true;
    this.#worker.terminate();
    const error = new EngineError(this.#loaded ? STOPPED : NOT_LOADED, { cause });
    console.warn(error.message, cause);
    for (const reject of this.#pending) reject(error);
  }
}

let engine;

/** Whether Python has been started and has not failed since. It may still be loading. */
export function isRunning() {
  return engine !== undefined && !engine.failed;
}

/** Send a request to `potmath._browser.handle`. After an EngineError, asking again is the retry. */
export async function ask(request) {
  if (!isRunning()) {
    try {
      engine = new Engine();
    } catch (cause) {
      throw new EngineError(NOT_LOADED, { cause });
    }
  }
  return JSON.parse(await engine.ask(JSON.stringify(request)));
}

/** Resolves once nobody is waiting for Python to start: at once, if nobody has asked. */
export async function startUpOver() {
  await Promise.allSettled([engine?.firstAnswer]);
}
