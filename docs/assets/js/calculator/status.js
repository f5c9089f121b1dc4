// What a calculator shows, and says, about the state of its result.

import { copy } from "../clipboard.js";

const SETTLED_MS = 700;

export class Status {
  #calculator;
  #speech;

  constructor(calculator) {
    this.#calculator = calculator;
  }

  #part(selector) {
    return this.#calculator.querySelector(selector);
  }

  /** `share` is how far long work has got; without it there is nothing to stop. */
  set(state, words = "", share = undefined) {
    this.#calculator.dataset.state = state;
    this.#part(".pm-status").textContent = words;
    this.#part("progress").value = share ?? 0;
    this.#part(".pm-progress").hidden = share === undefined;
    if (share === undefined) clearTimeout(this.#speech);
  }

  showProblem(sentences, { retry, remedies = "" }) {
    this.#part(".pm-problem p").textContent = sentences.join("\n");
    this.#part(".pm-problem p").insertAdjacentHTML("beforeend", remedies);
    this.#part("[data-action=retry]").hidden = !retry;
    this.#part(".pm-problem").hidden = false;
    this.set("error");
    this.say(sentences[0]);
  }

  clearProblem() {
    this.#part(".pm-problem").hidden = true;
  }

  /** Scroll to the problem, or to the first block that answers a press on these fields. */
  reveal(names) {
    const answers = names.map((name) => `[data-answers~="${name}"]`);
    const block = this.#part([".pm-problem:not([hidden])", ...answers].join());
    block?.scrollIntoView({ block: "nearest" });
  }

  /** A remark above a result that still stands. */
  note(sentence) {
    this.#part(".pm-remark").textContent = sentence;
  }

  /** A screen reader hears one sentence, once the typing has stopped. */
  say(sentence) {
    clearTimeout(this.#speech);
    this.#speech = setTimeout(() => {
      this.#part(":scope > .pm-spoken").textContent = sentence;
    }, SETTLED_MS);
  }

  async copy(button, text) {
    if (await copy(button, text)) this.say("Copied.");
  }
}
