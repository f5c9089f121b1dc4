// <potmath-check>: a quick check in an article. Python reads and marks the answer.

import { ask } from "../engine/engine.js";
import { keepDraft } from "../saved/drafts.js";

const SLOW_MS = 300;

/** What was typed, or the choice that was pressed, in the form being submitted. */
export function answerOf({ target: form, submitter }) {
  return form.elements.answer?.value ?? submitter.value;
}

/** Put a message under the answer, or with none the usual hint. */
export function showHint(form, message, { invalid = false } = {}) {
  const hint = form.querySelector(".pm-hint");
  hint.textContent = message ?? hint.dataset.hint;
  hint.classList.toggle("pm-refused", invalid);
  if (form.elements.answer) form.elements.answer.ariaInvalid = invalid ? "true" : null;
}

/** Show which choice was made. */
export function showChoice(form, answer) {
  for (const choice of form.querySelectorAll(".pm-choice")) {
    choice.ariaPressed = String(choice.value === answer);
  }
}

/**
 * Send a request to `potmath._app.drills.page.handle`. Every failure becomes the reply's `error`,
 * and one that is no fault of the request's is `passing`.
 */
export async function askDrill(request, whenSlow = () => {}) {
  const timer = setTimeout(whenSlow, SLOW_MS);
  try {
    return await ask({ op: "drill", ...request });
  } catch (error) {
    return { error: error.message, passing: true };
  } finally {
    clearTimeout(timer);
  }
}

class Check extends HTMLElement {
  #latest;

  connectedCallback() {
    this.dataset.ready = "";
    this.addEventListener("submit", this.#onSubmit);
    this.addEventListener("input", this.#onInput);
    const { answer } = this.querySelector("form").elements;
    if (answer) keepDraft(answer, this.dataset.key);
    // Python starts while the reader works the answer out.
    this.addEventListener("focusin", () => askDrill({ do: "warm" }), { once: true });
  }

  // A mark belongs to the answer that earned it.
  #onInput = ({ target }) => {
    this.#latest = undefined;
    showHint(target.form);
    this.querySelector(".pm-result").replaceChildren();
    this.querySelector(".pm-spoken").textContent = "";
  };

  #onSubmit = async (event) => {
    event.preventDefault();
    const form = event.target;
    const request = { do: "check", key: this.dataset.key, answer: answerOf(event) };
    this.#latest = request;
    const reply = await askDrill(request, () => {
      if (this.#latest === request) showHint(form, "Checking…");
    });
    if (this.#latest !== request) return;

    showHint(form, reply.error, { invalid: "error" in reply });
    this.querySelector(".pm-result").innerHTML = reply.html ?? "";
    this.querySelector(".pm-spoken").textContent = reply.error ?? reply.spoken;
    if (reply.error) return;
    showChoice(form, request.answer);
    this.closest(".pm-check").querySelector("details").open = true;
    this.querySelector(".pm-verdict").scrollIntoView({ block: "nearest" });
  };
}

customElements.define("potmath-check", Check);
