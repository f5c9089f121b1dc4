// <potmath-drill>: endless questions, or the fixed set that the address names. Python deals and
// marks them; the saved store keeps the score.

import { readSpot, showSpot } from "../calculator/address.js";
import { copy } from "../clipboard.js";
import { keepDraft } from "../saved/drafts.js";
import { askSaved, onSavedChange } from "../saved/store.js";
import { answerOf, askDrill, showChoice, showHint } from "./check.js";
import { countAnswer, firstAnswer, forgetRecord, readRecord } from "./record.js";

const SET_FIELDS = ["seed", "count", "topics"];
const NO_SET = { seed: [], count: [], topics: [], question: [] };

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
export const thisPage = () => new URL(location.pathname, location.href).href;

class Drill extends HTMLElement {
  #left;
  #path;
  #query;
  #latest;
  #wanted;
  /** The question that is showing: its `deal`, and in a set, the `set` and its `question` number. */
  #shown;

  connectedCallback() {
    this.#path = location.pathname;
    this.#shown = { deal: this.dataset.deal };
    this.#left = new AbortController();
    const { signal } = this.#left;
    this.addEventListener("submit", this.#onSubmit, { signal });
    this.addEventListener("click", this.#onClick, { signal });
    this.#part("select").addEventListener("change", () => this.#deal(), { signal });
    addEventListener("popstate", this.#onMove, { signal });
    onSavedChange(() => this.#showScores(), signal);
    this.dataset.ready = "";
    this.#start();
  }

  disconnectedCallback() {
    this.#left.abort();
  }

  #part(selector) {
    return this.querySelector(selector);
  }

  #onMove = () => {
    if (location.pathname === this.#path && location.search !== this.#query) this.#start(true);
  };

  // A new reader keeps the question that came with the page. Anyone else has seen it already.
  async #start(moved = false) {
    this.#query = location.search;
    const { topic: [topic] = [], deal: [deal] = [] } = readSpot("", ["topic", "deal"]) ?? {};
    const menu = this.#part("select");
    if ([...menu.options].some((option) => option.value === topic)) menu.value = topic;
    if (readSpot("", SET_FIELDS)) await this.#dealFromSet([...SET_FIELDS, "question"]);
    else if (moved || topic || deal || Object.keys((await readRecord()).progress).length > 0) {
      await this.#deal({ deal, ...(topic && { topic }) });
    } else this.#keepDraft();
    await this.#showScores();
  }

  /** Python's reply, or nothing if a later request has replaced this one. */
  async #ask(request, words) {
    const form = this.#part("form");
    this.#latest = request;
    this.dataset.state = "busy";
    const { progress, sets } = await readRecord();
    const reply = await askDrill(
      { ...request, progress, sets },
      () => form && showHint(form, words),
    );
    if (this.#latest !== request || !this.isConnected) return undefined;
    if (form) showHint(form);
    return reply;
  }

  #deal(wanted = {}) {
    const topic = this.#part("select").value;
    return this.#show({ do: "deal", topic, seed: newSeed(), last: this.#shown.deal, ...wanted });
  }

  #dealFromSet(names) {
    return this.#show({ do: "deal-from-set", fields: readSpot("", names), page: thisPage() });
  }

  async #show(request) {
    this.#wanted = request;
    this.#part(".pm-question").inert = true;
    const reply = await this.#ask(request, "Dealing…");
    if (!reply) return false;

    const { set, deal, question, heading, error, passing } = reply;
    this.#part(".pm-problem").hidden = !error;
    this.#part(".pm-problem p").textContent = error ?? "";
    this.#part(".pm-problem [data-action=retry]").hidden = !passing;
    this.#part(".pm-problem [data-action=next]").hidden = Boolean(passing);
    this.#part(".pm-spoken").textContent = error ?? reply.spoken ?? "";
    this.#part(".pm-result").replaceChildren();
    this.#part(".pm-topic").hidden = Boolean(set);
    Object.assign(this.#part(".pm-set-place"), { hidden: !set, innerHTML: heading ?? "" });
    this.#shown = { set, deal, question };
    if (error) {
      this.dataset.state = "error";
      return false;
    }
    Object.assign(this.dataset, { deal: deal ?? "", state: deal ? "asking" : "scored" });
    Object.assign(this.#part(".pm-question"), { innerHTML: reply.html, inert: false });
    this.#putInAddress();
    this.#keepDraft();
    // After Back or a reload, a question that was answered has its mark again.
    const answer = await firstAnswer(this.#shown);
    if (this.#latest === request && answer !== undefined) await this.#mark(answer);
    return true;
  }

  #keepDraft() {
    const box = this.#part("form input");
    if (box) keepDraft(box, this.#shown.deal);
  }

  #putInAddress() {
    if (location.pathname !== this.#path) return;
    const { set, deal, question } = this.#shown;
    if (set) showSpot("", { question: question ? [question] : [] });
    else showSpot("", { ...NO_SET, topic: [this.#part("select").value], deal: [deal] });
    this.#query = location.search;
  }

  #onSubmit = async (event) => {
    event.preventDefault();
    if (["busy", "marked"].includes(this.dataset.state)) return;
    this.dataset.state = "busy";
    const [shown, given] = [this.#shown, answerOf(event)];
    const first = await firstAnswer(shown); // Another tab may have answered.
    if (shown !== this.#shown || !(await this.#mark(first ?? given, first === undefined))) return;
    this.#part("form [data-action=next]").focus();
    this.#part(".pm-verdict").scrollIntoView({ block: "nearest" });
  };

  /** True if there was a mark to show. One that `counts` is stored first, so no reload loses it. */
  async #mark(answer, counts = false) {
    const form = this.#part("form");
    const [{ set, deal }, { calculators, articles }] = [this.#shown, this.dataset];
    const request = { do: "mark", deal, answer, calculators, articles };
    const reply = await this.#ask(request, "Checking…");
    if (!reply) return false;
    const { kind, record, error } = reply;
    if (counts && !error)
      await this.#change(() => countAnswer({ set, deal, answer, kind, record }));
    if (this.#latest !== request) return false;

    this.dataset.state = error ? "asking" : "marked";
    this.#part(".pm-spoken").textContent = error ?? reply.spoken;
    showHint(form, error, { invalid: Boolean(error) });
    if (error) return false;
    this.#part(".pm-result").innerHTML = reply.html;
    this.#putInAddress();
    showChoice(form, answer);
    if (form.elements.answer) form.elements.answer.value = answer;
    const next = form.querySelector("[data-action=next]");
    for (const control of form.elements) control.disabled = control !== next;
    next.hidden = false;
    return true;
  }

  #onClick = async ({ target }) => {
    const button = target.closest("button");
    const { action, copy: text } = button?.dataset ?? {};
    if (text && (await copy(button, text))) this.#part(".pm-spoken").textContent = "Copied.";
    else if (action === "next") await this.#next();
    else if (action === "retry") await this.#show(this.#wanted).then(() => this.#showScores());
    else if (action === "reset") await this.#replaceRecord(forgetRecord);
    else if (action === "undo") {
      const undo = async () => (await askSaved({ do: "undo", change: button.value })).change;
      await this.#replaceRecord(undo);
    }
  };

  /** `write` resolves to a change that can be undone, or to nothing. */
  async #replaceRecord(write) {
    const undo = this.#part("[data-action=undo]");
    await this.#change(async () => {
      undo.hidden = true;
      const change = await write();
      if (!change) return;
      Object.assign(undo, { value: change, hidden: false }).focus();
    });
    if (this.#shown.set) await this.#next();
  }

  async #next() {
    if (!(await (this.#shown.set ? this.#dealFromSet(SET_FIELDS) : this.#deal()))) return;
    // Not a choice's button, which a second press of Enter would choose unread.
    (this.#part("form input") ?? this.#part("form > div, .pm-score")).focus({
      preventScroll: true,
    });
    this.#part(".pm-question").scrollIntoView({ block: "nearest" });
  }

  async #change(write) {
    const warning = this.#part(".pm-record .pm-caution");
    try {
      await write();
      warning.hidden = true;
    } catch (error) {
      Object.assign(warning, { hidden: false, textContent: error.message });
      await this.#showScores(); // A change that works is announced by the store.
    }
  }

  async #showScores() {
    const { progress } = await readRecord();
    const { html } = await askDrill({ do: "scores", progress });
    if (html) this.#part(".pm-scores").innerHTML = html;
    this.#part("[data-action=reset]").hidden = Object.keys(progress).length === 0;
  }
}

customElements.define("potmath-drill", Drill);
