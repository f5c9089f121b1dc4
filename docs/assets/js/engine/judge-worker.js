// One of the workers that judge hands. It starts when it is asked, and ends when it has long been idle.

import { Engine } from "./engine.js";

const IDLE_MS = 90_000; // Its solves before the flop are worth keeping through a short pause.
const MOST_WORKERS = 8;
const WORKERS_A_GIGABYTE = 0.75;

/** As many as there are cores for, less one for the page if there are many, and memory allows. */
export function mostWorkers() {
  const cores = navigator.hardwareConcurrency ?? 2;
  // Only Chromium tells its memory. iOS ends a tab that grows large, so it gets one worker.
  const gigabytes = navigator.deviceMemory ?? (navigator.maxTouchPoints > 0 ? 1 : 6);
  const byMemory = Math.max(Math.floor(gigabytes * WORKERS_A_GIGABYTE), 1);
  return Math.min(cores > 2 ? cores - 1 : cores, byMemory, MOST_WORKERS);
}

export class JudgeWorker {
  #engine;
  #idle;
  #asked = 0;

  /** One slice of work on rows of [key, text]. Gives the finished `rows`, and its `seconds`. */
  async judge(part, hands) {
    clearTimeout(this.#idle);
    if (!this.#engine || this.#engine.failed) this.#engine = new Engine("leaks");
    this.#asked++;
    try {
      return await this.#engine.ask(JSON.stringify({ op: "judge", part, hands }), "leaks");
    } finally {
      if (--this.#asked === 0) this.#idle = setTimeout(() => this.#engine.end(), IDLE_MS);
    }
  }
}
