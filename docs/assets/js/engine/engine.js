// The page's side of Python: one worker, started by the first question and replaced if it fails.

import { heldFiles } from "../files.js";
import { takeLaunch } from "./launch.js";
import { extrasFor, IS_COPY, locate } from "./runtime.js";

const NOT_LOADED = IS_COPY
  ? "The calculator could not be loaded. Unzip the whole folder, and open index.html from there."
  : "The calculator could not be loaded. Check your connection and try again, or reload the page.";
const STOPPED = "The calculator stopped unexpectedly.";
const NO_MEMORY = "The calculator ran out of memory.";

// A browser ends a worker without a word, so one that is silent for this many seconds is dead.
const MOST_SILENCE = { loading: 120, loaded: 20 };

/** Python did not answer. The message is a sentence for the reader. */
export class EngineError extends Error {
  name = "EngineError";

  /** Whether Python had been running, so that starting it again may well help. */
  get crashed() {
    return this.message !== NOT_LOADED;
  }
}

/** One worker, from its start to its first fault. */
export class Engine {
  failed = false;
  #worker;
  #python;
  #loaded = false;
  #unpacked = new Set();
  #launchedFor;
  // Requests go one at a time, so none overtakes another that is waiting for a download.
  #queue;
  // Comlink never settles a call to a dead worker, so each call's `reject` waits here.
  #pending = new Set();
  #silence = 0;
  #watch;

  constructor(calculator) {
    this.#queue = this.#start(calculator).catch((cause) => this.#fail(NOT_LOADED, cause));
  }

  async #start(calculator) {
    const launch = await takeLaunch(calculator);
    const { worker, python, ready } = launch;
    this.#launchedFor = launch.calculator;
    [this.#worker, this.#python] = [worker, python];
    worker.addEventListener("message", () => {
      this.#silence = 0;
    });
    worker.addEventListener("error", ({ message }) => this.#crash(message));
    await ready;
    this.#loaded = true;
  }

  ask(text, calculator) {
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#watch ??= setInterval(() => this.#listen(), 1000);
      this.#queue = this.#queue
        .then(() => this.#answer(text, calculator))
        .then(resolve, (cause) => this.#crash(cause))
        .finally(() => this.#pending.delete(reject));
    });
  }

  /** Frees its memory, once nothing is being asked. */
  end() {
    this.failed = true;
    this.#worker?.terminate();
  }

  async #answer(text, calculator) {
    if (this.failed) return;
    if (calculator !== this.#launchedFor) {
      const missing = extrasFor(calculator).filter((name) => !this.#unpacked.has(name));
      await Promise.all(missing.map((name) => this.#unpack(name)));
    }
    while (!this.failed) {
      const reply = JSON.parse(await this.#python.handle(text));
      if (reply.needsFiles) {
        await this.#python.receive(reply.needsFiles, heldFiles.get(reply.needsFiles) ?? []);
        continue;
      }
      if (!reply.needs) return reply;
      if (this.#unpacked.has(reply.needs)) throw new Error(reply.cause);
      await this.#unpack(reply.needs);
    }
  }

  #unpack(name) {
    this.#unpacked.add(name);
    return locate(name)
      .then((url) => this.#python.unpack(url))
      .catch((cause) => this.#fail(NOT_LOADED, cause));
  }

  // Ticks are counted and the clock is not read, because a phone may sleep in between.
  #listen() {
    if (this.#pending.size === 0) {
      clearInterval(this.#watch);
      this.#watch = undefined;
    } else if (this.#silence++ < MOST_SILENCE[this.#loaded ? "loaded" : "loading"]) {
      this.#python?.ping();
    } else {
      this.#crash("The worker is silent.");
    }
  }

  // Bad input comes back as a reply, so an exception means that Python cannot be trusted.
  #crash(cause) {
    const kind = /MemoryError|out of memory/i.test(cause) ? NO_MEMORY : STOPPED;
    this.#fail(this.#loaded ? kind : NOT_LOADED, cause);
  }

  #fail(sentence, cause) {
    if (this.failed) return;
    this.failed = true;
    this.#worker?.terminate();
    console.warn(sentence, cause);
    for (const reject of this.#pending) reject(new EngineError(sentence, { cause }));
    this.#pending.clear();
  }
}

let engine;
let firstAnswer;

/** Whether Python has been started and has not failed since. It may still be loading. */
export function isRunning() {
  return engine !== undefined && !engine.failed;
}

/** Send a request to `potmath._app.browser.handle`. After an EngineError, asking again is the retry. */
export function ask(request) {
  if (!isRunning()) engine = new Engine(request.name);
  const answer = engine.ask(JSON.stringify(request), request.name);
  firstAnswer ??= answer.finally(() => dispatchEvent(new Event("potmath-answered")));
  firstAnswer.catch(() => {}); // Whoever asked reports it.
  return answer;
}

/** Resolves once nobody is waiting for Python to start: at once, if nobody has asked. */
export async function startUpOver() {
  await Promise.allSettled([firstAnswer]);
}
