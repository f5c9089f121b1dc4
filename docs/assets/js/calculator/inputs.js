// A study tool's form, which folds behind a one-line summary of itself.

import { patch } from "./fields.js";

export class FoldedInputs {
  #form;
  #opener;
  // A form that opened by itself also folds by itself, unless the reader has begun to work in it.
  #openedItself;

  constructor(calculator, signal) {
    this.#form = calculator.querySelector("form");
    this.#opener = calculator.querySelector(".pm-summary");
    this.#openedItself = !this.#form.hidden;
    this.#form.addEventListener("input", this.#onInput, { signal });
    this.#form.addEventListener("click", this.#onClick, { signal });
  }

  toggle() {
    this.#openedItself = false;
    if (this.#form.hidden) this.#show(true);
    else this.fold();
  }

  fold() {
    if (this.#form.hidden) return;
    if (this.#form.contains(document.activeElement)) this.#opener.focus({ preventScroll: true });
    this.#show(false);
    scrollTo(0, 0);
  }

  /** For a fault, or a form with nothing in it. */
  demand() {
    if (!this.#form.hidden) return;
    this.#openedItself = true;
    this.#show(true);
    // On a phone the form has pushed the message down. A button that mends the fault is with it.
    const places = [".pm-problem p > button", "[aria-invalid=true]", ".pm-problem:not([hidden])"];
    const found = places.map((place) => this.#form.parentElement.querySelector(place));
    found.find((each) => each?.offsetParent)?.scrollIntoView({ block: "center" });
  }

  /** Takes in a reply. */
  follow({ summary, shortcuts }) {
    patch(this.#form.querySelector(".pm-shortcuts"), shortcuts);
    patch(this.#opener.firstElementChild, summary);
    if (!summary) this.demand();
    else if (this.#openedItself) this.fold();
  }

  #show(open) {
    this.#form.hidden = !open;
    this.#opener.ariaExpanded = String(open);
  }

  // Pasting or opening whole hands is all that such a form asks for, so it is not work in it.
  #onInput = ({ target, inputType }) => {
    if (inputType || !target.closest(".pm-document")) this.#openedItself = false;
  };

  #onClick = ({ target }) => {
    if (target.closest("button:not([data-document])")) this.#openedItself = false;
  };
}
