// A calculator's fields as links hold them.

import { keepInHistory, readSpot, showSpot, withSpot } from "./address.js";
import { readFields, writeFields } from "./fields.js";

export class Spot {
  #form;
  #example;
  #required;
  #private;
  #prefix;
  #page;

  constructor(calculator) {
    const { required, links, ownPage } = calculator.dataset;
    this.#form = calculator.querySelector("form");
    this.#example = readFields(this.#form);
    // Marking a searched word rewrites a textarea, unless its value has been set.
    for (const box of this.#form.querySelectorAll("textarea")) box.setRangeText("");
    this.#required = required.split(" ");
    this.#private = [...this.#form.querySelectorAll("[data-private]")].map(({ name }) => name);
    this.#prefix = ownPage === undefined ? `${calculator.id}.` : "";
    this.#page = new URL(links.replace("{}", calculator.getAttribute("name")), location.href).href;
  }

  /** A blank optional field needs no mention, and a private one gets none. */
  get fields() {
    const worthSaying = (name, texts) =>
      !this.#private.includes(name) && (texts.some(Boolean) || this.#required.includes(name));
    const entries = Object.entries(readFields(this.#form));
    return Object.fromEntries(
      entries.map(([name, texts]) => [name, worthSaying(name, texts) ? texts : []]),
    );
  }

  get isExample() {
    return JSON.stringify(readFields(this.#form)) === JSON.stringify(this.#example);
  }

  /** This spot on the calculator's own page. */
  get link() {
    return withSpot(this.#page, "", this.fields);
  }

  /** The same, with private fields too. */
  linkCarrying(fields) {
    return withSpot(this.#page, "", { ...this.fields, ...fields }, true);
  }

  /** What the address bar says about this calculator, or null. */
  get inAddress() {
    return readSpot(this.#prefix, Object.keys(this.#example));
  }

  putInAddress() {
    showSpot(this.#prefix, this.fields);
  }

  /** Fill the form. A field left out is blank, or the example's if it is needed. A private one stays. */
  open(fields) {
    const before = JSON.stringify(readFields(this.#form));
    const rest = Object.entries(this.#example)
      .filter(([name]) => !this.#private.includes(name))
      .map(([name, texts]) => [name, this.#required.includes(name) ? texts : []]);
    writeFields(this.#form, { ...Object.fromEntries(rest), ...fields });
    return before !== JSON.stringify(readFields(this.#form));
  }

  /** Back undoes it. */
  reset() {
    if (!this.isExample) keepInHistory();
    writeFields(this.#form, this.#example);
  }
}
