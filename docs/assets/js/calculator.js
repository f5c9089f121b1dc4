// <potmath-calculator>: keeps a pre-rendered form and result in step with Python and the address.

import { readSpot, showSpot, withSpot } from "./address.js";
import { ask, EngineError } from "./engine.js";
import { patch, readFields, showFeedback, typeInto, writeFields } from "./fields.js";

const SETTLED_MS = 700;
let pythonHasAnswered = false;

export class Calculator extends HTMLElement {
  #form;
  #example;
  #path;
  #edited = false;
  #running = false;
  #outdated = false;
  #speech;
  #cleanUps = [];

  connectedCallback() {
    this.#form = this.querySelector("form");
    this.#example = readFields(this.#form);
    this.#path = location.pathname;
    this.addEventListener("input", this.#onInput);
    this.addEventListener("click", this.#onClick);
    this.addEventListener("submit", this.#onSubmit);
    this.dataset.ready = "";

    // Material's instant navigation keeps the page when only the query or the anchor changes.
    const moves = window.location$?.subscribe(() => setTimeout(() => this.#followAddress()));
    this.#cleanUps.push(() => moves?.unsubscribe());

    if (this.#followAddress()) return;
    if ("ownPage" in this.dataset) this.#update();
    else this.#warmWhenNear();
  }

  disconnectedCallback() {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    clearTimeout(this.#speech);
  }

  get #name() {
    return this.getAttribute("name");
  }

  get #prefix() {
    return "ownPage" in this.dataset ? "" : `${this.id}.`;
  }

  /** The fields as a link holds them. A blank optional field needs no mention. */
  get #spot() {
    const required = this.dataset.required.split(" ");
    const entries = Object.entries(readFields(this.#form));
    return Object.fromEntries(
      entries.map(([name, texts]) => [
        name,
        texts.some(Boolean) || required.includes(name) ? texts : [],
      ]),
    );
  }

  get #link() {
    return withSpot(this.dataset.links.replace("{}", this.#name), "", this.#spot);
  }

  /** Fill the form from `spot`. What it leaves out is blank, or the example's if it is needed. */
  #open(spot) {
    const required = this.dataset.required.split(" ");
    const rest = Object.entries(this.#example).map(([name, texts]) => [
      name,
      required.includes(name) ? texts : [],
    ]);
    writeFields(this.#form, { ...Object.fromEntries(rest), ...spot });
  }

  #followAddress() {
    if (!this.isConnected || location.pathname !== this.#path) return false;
    const spot = readSpot(this.#prefix, Object.keys(this.#example));
    if (spot) {
      const before = JSON.stringify(readFields(this.#form));
      this.#open(spot);
      const changed = before !== JSON.stringify(readFields(this.#form));
      if (changed || !this.#edited) this.#update();
      this.#edited = true;
    } else if (this.#edited) {
      showSpot(this.#prefix, this.#spot);
    }
    return spot !== null;
  }

  // Python starts while the reader is still on the paragraph above.
  #warmWhenNear() {
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watcher.disconnect();
        ask({ op: "warm", name: this.#name }).then(
          () => {
            pythonHasAnswered = true;
          },
          () => {}, // The first edit tries again, and reports it.
        );
      },
      { rootMargin: "400px" },
    );
    watcher.observe(this);
    this.#cleanUps.push(() => watcher.disconnect());
  }

  #onInput = ({ target }) => {
    if (target.matches("[data-suffix]")) typeInto(target, target.value + target.dataset.suffix);
    else if (!target.name) return;
    this.#edit();
  };

  #onSubmit = (event) => {
    event.preventDefault();
    this.#edit();
  };

  #onClick = ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    if ("text" in button.dataset) {
      typeInto(button, button.dataset.text);
      this.#edit();
    }
    this.#actions[button.dataset.action]?.(button);
  };

  #actions = {
    retry: () => this.#update(),
    reset: () => {
      writeFields(this.#form, this.#example);
      this.#edit();
    },
    copy: async (button) => {
      try {
        await navigator.clipboard.writeText(this.#link);
      } catch {
        prompt("Copy this link:", this.#link);
        return;
      }
      button.textContent = "Copied";
      this.#say("Link copied.");
      setTimeout(() => {
        button.textContent = "Copy link";
      }, 1500);
    },
  };

  #edit() {
    this.#edited = true;
    showSpot(this.#prefix, this.#spot);
    this.#update();
  }

  /** One question is with Python at a time. Edits made meanwhile become one more question. */
  async #update() {
    this.querySelector("a.pm-name")?.setAttribute("href", this.#link);
    this.#setState("busy", pythonHasAnswered ? "Working…" : "Starting…");
    this.#outdated = true;
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#outdated && this.isConnected) {
        this.#outdated = false;
        await this.#calculate();
      }
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.#showProblem([error.message], { retry: true });
    } finally {
      this.#running = false;
    }
  }

  async #calculate() {
    const reply = await ask({
      op: "start",
      job: this.id,
      name: this.#name,
      fields: readFields(this.#form),
      hide: this.dataset.hide?.split(" ") ?? [],
    });
    pythonHasAnswered = true;
    // While a slider is dragged, a reply one step behind is painted but stays marked as busy.
    if (this.#outdated && reply.errors.length > 0) return;
    showFeedback(this.#form, reply.fields);
    if (reply.errors.length > 0) {
      this.#showProblem(reply.errors, { retry: false });
      return;
    }
    patch(this.querySelector(".pm-result"), reply.html);
    this.querySelector(".pm-problem").hidden = true;
    if (this.#outdated) return;
    this.#setState("live");
    if (this.#edited) this.#say(reply.spoken);
  }

  #showProblem(sentences, { retry }) {
    const problem = this.querySelector(".pm-problem");
    problem.querySelector("p").textContent = sentences.join("\n");
    problem.querySelector("button").hidden = !retry;
    problem.hidden = false;
    this.#setState("error");
    this.#say(sentences[0]);
  }

  #setState(state, status = "") {
    this.dataset.state = state;
    this.querySelector(".pm-status").textContent = status;
    clearTimeout(this.#speech);
  }

  // A screen reader hears one sentence, once the typing has stopped.
  #say(sentence) {
    clearTimeout(this.#speech);
    this.#speech = setTimeout(() => {
      this.querySelector(".pm-spoken").textContent = sentence;
    }, SETTLED_MS);
  }
}
