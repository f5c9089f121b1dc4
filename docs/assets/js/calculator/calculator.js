// <potmath-calculator>: keeps a pre-rendered form and result in step with Python and the address.

import { IS_COPY } from "../engine/runtime.js";
import { saveFile } from "../files.js";
import { draft } from "../saved/drafts.js";
import { toggleSpots } from "../saved/shelf.js";
import { askSaved, readSaved } from "../saved/store.js";
import { anchorOf, keepInHistory } from "./address.js";
import { DocumentField } from "./document.js";
import { boxOf, changeRows, patch, readFields, showFeedback, writeFields } from "./fields.js";
import { onKey } from "./grid.js";
import { FoldedInputs } from "./inputs.js";
import { Job } from "./job.js";
import { refreshPickers, togglePicker } from "./picker.js";
import { Spot } from "./spot.js";
import { Status } from "./status.js";

export class Calculator extends HTMLElement {
  #form;
  #spot;
  #document;
  #inputs;
  #job;
  #status = new Status(this);
  #path;
  #anchor;
  #edited = false;
  #refreshing = false;
  #pressed = null;
  #leftBy = null;
  // Tells the reader's own choice from one in a link, if a reload comes before it is saved.
  #lastPress;
  #left;

  connectedCallback() {
    this.#form = this.querySelector("form");
    this.#spot = new Spot(this);
    this.#lastPress = draft(`${this.id} press`);
    this.#left = new AbortController();
    const { signal } = this.#left;
    const box = this.querySelector(".pm-document textarea");
    const news = { changed: () => this.#edit(), refresh: this.#refresh };
    this.#document = box && new DocumentField(this, box, news, signal);
    this.#inputs = "study" in this.dataset ? new FoldedInputs(this, signal) : null;
    const listener = {
      reply: this.#onReply,
      restart: (error) =>
        this.#status.note(`${error.message} It was restarted with what you typed.`),
      fault: this.#onFault,
    };
    this.#job = new Job(() => this.#questionWithSaved(), listener, this.#document?.place);
    this.#path = location.pathname;
    this.#anchor = anchorOf(location);
    this.addEventListener("input", this.#onInput, { signal });
    this.addEventListener("click", this.#onClick, { signal });
    this.addEventListener("submit", this.#onSubmit, { signal });
    this.addEventListener("keydown", onKey, { signal });
    this.dataset.ready = "";

    // The page is kept when only the query or the anchor changes.
    addEventListener("popstate", this.#onMove, { signal });

    if (this.#followAddress()) return;
    if ("ownPage" in this.dataset) this.#update();
    else this.#warmWhenNear(signal);
  }

  disconnectedCallback() {
    this.#left.abort();
    this.#job.end();
  }

  #question() {
    return {
      name: this.getAttribute("name"),
      fields: readFields(this.#form),
      attached: this.#document?.attached,
      hide: this.dataset.hide?.split(" ") ?? [],
      links: this.dataset.links,
      study: "study" in this.dataset,
    };
  }

  async #questionWithSaved() {
    const [question, part] = [this.#question(), this.dataset.saved];
    if (this.#document) question.store = await this.#document.store();
    if (!part) return question;
    const lastPress = JSON.parse(this.#lastPress.read() ?? "{}");
    const untouched = !this.#edited && this.#spot.inAddress === null;
    return { ...question, lastPress, untouched, saved: (await readSaved())[part] };
  }

  #save(request) {
    return askSaved(request).catch(({ message }) => this.#status.note(message));
  }

  // A link to another spot is a press. Back and Forward, the browser's own events, are not,
  // unless a button has swapped the view: the place that the browser remembers has then moved.
  #onMove = ({ isTrusted }) => {
    setTimeout(() => {
      if (!isTrusted) this.#inputs?.fold();
      if (isTrusted && this.#document?.undoReset()) this.#update();
      if (!this.#followAddress() || this.dataset.state !== "busy") return;
      this.#pressed = isTrusted ? this.#leftBy : Object.keys(readFields(this.#form));
    });
  };

  #followAddress() {
    if (!this.isConnected || location.pathname !== this.#path) return false;
    // Going between an article's headings is reading, so an older entry's spot is not brought back.
    const reading = !("ownPage" in this.dataset) && anchorOf(location) !== this.#anchor;
    this.#anchor = anchorOf(location);
    // A session's first view sets no field, so there a bare address is a place to go back to.
    const bare = this.#document && this.#edited ? {} : null;
    const fields = reading ? null : (this.#spot.inAddress ?? bare);
    if (fields) {
      const changed = this.#spot.open(fields);
      this.#document?.opened(fields);
      if (changed) refreshPickers(this.#form);
      if (changed && this.dataset.state === "static") this.dataset.otherSpot = "";
      if (changed || !this.#edited) this.#update();
      this.#edited = true;
    } else if (this.#edited) {
      this.#spot.putInAddress();
    }
    return fields !== null;
  }

  // Python starts while the reader is still on the paragraph above.
  #warmWhenNear(signal) {
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watcher.disconnect();
        // If this fails, the first edit tries again and reports it.
        this.#job.ask({ op: "warm", name: this.getAttribute("name") }).catch(() => {});
      },
      { rootMargin: "400px" },
    );
    watcher.observe(this);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  #onInput = ({ target, detail }) => {
    if ("suffix" in target.dataset) boxOf(target).value = target.value + target.dataset.suffix;
    else if (!target.name) return;
    this.#edit({ byPicker: detail === "picker" });
  };

  #onSubmit = (event) => {
    event.preventDefault();
    this.#edit();
  };

  #onClick = ({ target }) => {
    const button = target.closest("button");
    for (const [kind, value] of Object.entries(button?.dataset ?? {})) {
      this.#buttons[kind]?.(button, value);
    }
  };

  // What a button does, by its data attribute.
  #buttons = {
    text: (button, text) => {
      boxOf(button).value = text;
      this.#edit();
    },
    set: (button, fields) => {
      const spot = JSON.parse(fields);
      // A picker writes over typed text, so Back undoes it. The reader then stays with the form.
      const byPicker = button.closest(".pm-panel") !== null;
      // An address with no spot in it would give Back nothing to return to.
      if ("leaves" in button.dataset) this.#spot.putInAddress();
      if (byPicker || "leaves" in button.dataset) keepInHistory();
      if ("leaves" in button.dataset) this.#leftBy = Object.keys(spot);
      if (button.matches("form [data-leaves]")) this.#inputs?.fold();
      if (this.dataset.saved) this.#lastPress.write(fields);
      writeFields(this.#form, spot);
      this.#edit({ pressed: byPicker ? null : Object.keys(spot) });
    },
    rows: (button, step) => {
      changeRows(button.closest(".pm-rows"), Number(step));
      this.#edit();
    },
    picker: (button) => togglePicker(button, this.#askForEdit),
    document: async ({ value }, action) => {
      try {
        await this.#document[action](value);
      } catch ({ message }) {
        this.#status.note(message);
      }
    },
    copy: (button, text) => this.#status.copy(button, text),
    download: (_, name) => this.#download(name),
    saving: (_, request) => this.#save(JSON.parse(request)).then(() => this.#update()),
    action: (button, action) => this.#actions[action](button),
  };

  #actions = {
    link: (button) => this.#copyLink(button),
    spots: (button) =>
      toggleSpots(button, this, () => ({ ...this.#spot.fields, ...this.#document?.carried })),
    inputs: () => this.#inputs.toggle(),
    stop: () => this.#job.stop(),
    retry: () => this.#edit(),
    reset: () => {
      this.#document?.reset();
      this.#spot.reset();
      this.#edit();
    },
  };

  #copyLink(button) {
    const carried = this.#document?.carried;
    const remarks = [
      this.#document?.aboutLink,
      IS_COPY && "It is a file address, so it works only on this computer.",
    ].filter(Boolean);
    if (remarks.length > 0) this.#status.note(["Link copied.", ...remarks].join(" "));
    return this.#status.copy(button, carried ? this.#spot.linkCarrying(carried) : this.#spot.link);
  }

  async #download(name) {
    try {
      const { text } = await this.#job.ask({ op: "export" });
      if (text !== undefined) saveFile(name, text);
      // Python was restarted since this result, which has to be worked out again.
      else if (this.dataset.state !== "busy") this.#update();
    } catch (error) {
      this.#onFault(error);
    }
  }

  #askForEdit = (request) =>
    this.#job.ask({ op: "edit", ...this.#question(), ...request }).catch(this.#onFault);

  #edit({ byPicker = false, pressed = null } = {}) {
    this.#pressed = pressed;
    this.#edited = true;
    this.#status.note("");
    this.#spot.putInAddress();
    if (!byPicker) refreshPickers(this.#form);
    this.#update();
  }

  // The result stays as it is until the new one comes, and a screen reader hears only the last.
  #refresh = () => {
    this.#refreshing = true;
    this.#job.run();
  };

  #update() {
    this.#refreshing = false;
    this.#document?.keep();
    this.querySelector("a.pm-name")?.setAttribute("href", this.#spot.link);
    // The result from the build is right for the example, so it is not dimmed while Python starts.
    this.toggleAttribute(
      "data-still-true",
      this.dataset.state === "static" && this.#spot.isExample,
    );
    this.#status.set("busy", "Working…");
    this.#job.run();
  }

  // While a slider is dragged, a reply one step behind is painted but stays marked as busy.
  #onReply = (reply, current) => {
    if (reply.saving) this.#save(reply.saving);
    if (reply.fills) return current && this.#fill(reply.fills);
    const refused = reply.errors.length > 0;
    if (refused && !current) return;
    if (reply.fields) showFeedback(this.#form, reply.fields);
    if (refused) {
      this.#status.showProblem(reply.errors, { retry: false, remedies: reply.remedies });
      this.#inputs?.demand();
    } else if (reply.html && !this.#keepsExample(reply)) {
      patch(this.querySelector(".pm-result"), reply.html);
      this.#status.clearProblem();
      delete this.dataset.otherSpot;
      if (current) this.#inputs?.follow(reply);
    }
    if (!current) return;
    if (reply.document) this.#document.follow(reply.document);
    if (this.#pressed) this.#status.reveal(this.#pressed);
    this.#pressed = null;
    if (refused) return;
    if (reply.steady) this.toggleAttribute("data-still-true", true);
    if (reply.steady && reply.html && this.#edited) this.#status.say(reply.spoken);
    if (!reply.done) return this.#status.set("busy", reply.status, reply.share);
    this.#status.set("live");
    // A picker reads only finished results, so one may have been waiting for this.
    if (this.querySelector("[data-unready]")) refreshPickers(this.#form);
    const isNews = this.#refreshing ? !reply.document?.askAgainIn : this.#edited;
    if (isNews) this.#status.say(reply.spoken);
  };

  // The result from the build is the finished one, so nothing half done is drawn over it.
  #keepsExample = ({ done, steady, document }) =>
    !done &&
    !steady &&
    (!this.#document || document?.isExample) &&
    this.hasAttribute("data-still-true");

  #fill(fields) {
    writeFields(this.#form, fields);
    this.#edit();
  }

  #onFault = ({ message, crashed }) => {
    const advice = crashed ? " What you typed is kept: try again, or ask for less." : "";
    this.#status.note("");
    this.#status.showProblem([message + advice], { retry: true });
  };
}
