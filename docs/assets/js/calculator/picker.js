// The panel under a field of cards or a range. It reports presses and strokes to Python, which
// answers with the field's new text and the panel's new look.

import { openFile } from "../files.js";
import { openRanges } from "../saved/shelf.js";
import { savedText } from "../saved/store.js";
import { boxOf, closePanel, patch } from "./fields.js";

// Well past the longest range that Python accepts, so that its message is the one shown.
const MOST_FILE_BYTES = 1_000_000;
const MOST_UNDOS = 100;
const SIDEWAYS_PIXELS = 20;
// In these, a saved range takes the place of the typical one of its name.
const NEED_SAVED = ["typical", "seats"];
const pickers = new WeakMap();

/** Types into a field as the reader would, so that the calculator follows. */
function type(box, text) {
  box.value = text;
  box.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "picker" }));
}

class Picker {
  #box;
  #panel = document.createElement("div");
  #ask;
  #tools;
  #history = [];
  #queue = Promise.resolve();
  #newest;
  #stroke = null;
  #byMouse = true;
  #slide;

  constructor(button, ask) {
    this.#box = boxOf(button);
    this.#ask = ask;
    this.#tools = { picker: button.dataset.picker, brush: 100, suit: "", focus: "" };
    this.#panel.className = `pm-panel pm-panel-${button.dataset.picker}`;
    this.#panel.addEventListener("click", (event) => this.#onClick(event, button));
    this.#panel.addEventListener("input", this.#onSlide);
    this.#panel.addEventListener("pointerdown", this.#onPointerDown);
    this.#panel.addEventListener("pointermove", this.#onPointerMove);
    this.#panel.addEventListener("keyup", this.#onKeyUp);
    this.#panel.addEventListener("focusout", () => {
      this.#slide = undefined;
    });
    button.closest(".pm-leading, .pm-field").append(this.#panel);
    button.ariaExpanded = "true";
    pickers.set(this.#panel, this);
    this.send();
  }

  /**
   * Requests go in order. All those of one `gesture` start from the same text and undo as one, so
   * when they come faster than Python answers, only the newest is sent. With no `change`, the
   * panel is only drawn again, which any later request does too.
   */
  send(change, gesture = {}) {
    const { form, name } = this.#box;
    const row = [...form.elements].filter((control) => control.name === name).indexOf(this.#box);
    const request = { ...this.#tools, row, ...change };
    this.#newest = request;
    gesture.newest = request;
    this.#queue = this.#queue.then(async () => {
      if (request !== (change ? gesture.newest : this.#newest)) return;
      if (NEED_SAVED.includes(request.picker)) request.stored = await savedText().catch(() => "");
      const before = this.#box.value;
      gesture.text ??= before;
      let reply;
      do {
        reply = await this.#ask({ ...request, field: this.#box.name, text: gesture.text });
        if (!reply || this.#box.value !== before) return;
        patch(this.#panel, reply.html);
      } while (reply.unfinished && request === this.#newest && this.#panel.isConnected);
      if (reply.text === before) return;
      if (!gesture.remembered) this.#remember(gesture.text);
      gesture.remembered = true;
      type(this.#box, reply.text);
    });
  }

  #remember(text) {
    this.#history = [...this.#history.slice(1 - MOST_UNDOS), text];
  }

  #replace(text) {
    type(this.#box, text);
    this.send();
  }

  #onClick({ target, detail }, opener) {
    const { choose, edit, hand, tool } = target.closest("button")?.dataset ?? {};
    if (edit) this.send(JSON.parse(edit));
    // A mouse has painted already. A finger paints only now that it is known not to be scrolling.
    if (detail === 0 || !this.#byMouse) this.#paint(hand, { hands: [] });
    if (choose) {
      Object.assign(this.#tools, JSON.parse(choose));
      this.send();
    }
    if (tool === "clear") {
      this.#remember(this.#box.value);
      this.#replace("");
    }
    if (tool === "undo" && this.#history.length > 0) this.#replace(this.#history.pop());
    if (tool === "done") {
      closePanel(opener.closest(".pm-field"));
      opener.focus();
    }
  }

  #onSlide = ({ target }) => {
    // A touch gives no focus, and only the focused control is safe from being set back by a reply.
    target.focus({ preventScroll: true });
    if (target.dataset.slide === "top") {
      this.#slide ??= {};
      this.send({ top: target.value }, this.#stroke ?? this.#slide);
    } else {
      this.#tools.brush = target.value;
      this.send();
    }
  };

  #paint(hand, stroke) {
    if (!hand || stroke.hands.includes(hand)) return;
    stroke.hands.push(hand);
    this.#tools.focus = hand;
    this.send({ hands: [...stroke.hands] }, stroke);
  }

  #onPointerDown = (event) => {
    if (event.button !== 0) return;
    const first = event.target.dataset.hand;
    this.#stroke = { first, hands: [], x: event.clientX, y: event.clientY };
    this.#byMouse = event.pointerType === "mouse";
    const ended = new AbortController();
    for (const name of ["pointerup", "pointercancel"]) {
      addEventListener(name, () => ended.abort(), { signal: ended.signal });
    }
    ended.signal.onabort = () => {
      this.#stroke = null;
    };
    if (this.#byMouse) this.#paint(first, this.#stroke);
  };

  // A quick drag reports few points, so the squares between them are painted too.
  #onPointerMove = ({ clientX, clientY }) => {
    const stroke = this.#stroke;
    if (!stroke?.first) return;
    const [across, down] = [clientX - stroke.x, clientY - stroke.y];
    // A finger's stroke starts sideways. Up or down, the page scrolls.
    const sideways = Math.abs(across) > Math.max(SIDEWAYS_PIXELS, 2 * Math.abs(down));
    if (stroke.hands.length === 0 && !sideways) return;
    this.#paint(stroke.first, stroke);
    const steps = Math.ceil(Math.hypot(across, down) / 20);
    for (let step = 1; step <= steps; step++) {
      const along = step / steps;
      const square = document.elementFromPoint(stroke.x + across * along, stroke.y + down * along);
      if (this.#panel.contains(square)) this.#paint(square.dataset.hand, stroke);
    }
    Object.assign(stroke, { x: clientX, y: clientY });
  };

  // Moving over the grid with the arrow keys shows each hand's combos.
  #onKeyUp = ({ key, target }) => {
    if (!key.startsWith("Arrow") || !target.dataset.hand) return;
    this.#tools.focus = target.dataset.hand;
    this.send();
  };
}

async function typeFile(box) {
  try {
    type(box, await openFile(MOST_FILE_BYTES));
  } catch (error) {
    alert(error.message);
  }
  refreshPickers(box.form);
}

/** Opens or closes what a field's button stands for. `ask` sends Python an edit. */
export function togglePicker(button, ask) {
  if (button.dataset.picker === "file") return typeFile(boxOf(button));
  const wasOpen = button.ariaExpanded === "true";
  for (const field of button.form.querySelectorAll(".pm-field")) closePanel(field);
  if (wasOpen) return;
  if (button.dataset.picker === "saved") openRanges(button);
  else new Picker(button, ask);
}

/** Brings any open panel in step with text that was changed another way. */
export function refreshPickers(form) {
  for (const panel of form.querySelectorAll(".pm-panel")) pickers.get(panel)?.send();
}
