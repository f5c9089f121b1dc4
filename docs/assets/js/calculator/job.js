// One calculator's conversation with Python. One question is out at a time; the newest input wins.

import { ask, EngineError, isRunning } from "../engine/engine.js";
import { callHands } from "../saved/hands.js";

let count = 0;

export class Job {
  #id;
  #lasting;
  #question;
  #listener;
  #running = false;
  #outdated = false;
  #stopping = false;
  #ended = false;
  #started = false;

  /**
   * `question()` gives the request for the form as it stands. The listener gets
   * `reply(reply, current)` for each reply, `restart(error)` when Python is replaced, and
   * `fault(error)` if that is no use. With a `lastingId`, Python's state outlives the element,
   * for the next job of that id.
   */
  constructor(question, listener, lastingId) {
    this.#id = lastingId ?? `job-${count++}`;
    this.#lasting = lastingId !== undefined;
    this.#question = question;
    this.#listener = listener;
  }

  async run() {
    this.#outdated = true;
    if (this.#running) return;
    this.#running = true;
    let restarted = false;
    try {
      while (this.#outdated && !this.#ended) {
        const error = await this.#answer().catch((thrown) => thrown);
        if (!error) continue;
        if (!(error instanceof EngineError)) throw error;
        this.#started = false;
        // A fresh Python gets one try. If this input kills that too, it is the reader's turn.
        if (restarted || !error.crashed) return this.#listener.fault(error);
        restarted = true;
        this.#outdated = true;
        this.#listener.restart(error);
      }
    } finally {
      this.#running = false;
    }
  }

  async #answer() {
    this.#outdated = false;
    this.#stopping = false;
    this.#started = true;
    const question = await this.#question();
    if (this.#ended) return;
    let reply = await this.#step({ op: "start", ...question });
    this.#listener.reply(reply, !this.#outdated);
    while (!reply.done && !this.#outdated && !this.#ended) {
      const op = this.#stopping ? "stop" : "advance";
      this.#stopping = false;
      reply = await this.#step({ op });
      this.#listener.reply(reply, !this.#outdated);
    }
  }

  /** Python's next reply, once any calls that it makes to the store of hands are answered. */
  async #step(request) {
    let reply = await this.ask(request);
    while (reply.call) {
      const stored = await callHands(reply.call);
      if (this.#ended) break; // Another element may have taken over the job.
      reply = { fields: reply.fields, ...(await this.ask({ op: "advance", stored })) };
    }
    return reply;
  }

  ask(request) {
    return ask({ job: this.#id, ...request });
  }

  /** End long work early, keeping the answer so far. */
  stop() {
    this.#stopping = true;
  }

  /** Free whatever Python keeps for this calculator, but for what it hands to the next. */
  end() {
    this.#ended = true;
    if (this.#started && !this.#lasting && isRunning()) this.ask({ op: "leave" }).catch(() => {});
  }
}
