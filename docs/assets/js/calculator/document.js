// A field of pasted text and files. The address bar holds neither: this tab keeps the text, for Back
// to find, and Python puts the hands in both into the store.

import { pauseJudging, record } from "../engine/judging.js";
import { chooseFiles, hold, release } from "../files.js";
import { draft } from "../saved/drafts.js";
import { deleteHands, exportHands, handsState } from "../saved/hands.js";
import { writeFields } from "./fields.js";

// A box with more text than this is slow to draw, and would go to Python with every press.
const LONGEST_PASTE = 50_000;

// New text of this many lines or letters is taken for whole hands, and less for an edit.
const LEAST_LINES = 5;
const LONGEST_LINE = 300;

const attachedByPlace = new Map();

const isWhole = (text) =>
  text.length > LONGEST_LINE || text.split("\n", LEAST_LINES).length === LEAST_LINES;

export class DocumentField {
  #box;
  #draft;
  #changed;
  #refresh;
  #timer;
  #beforeReset = null;
  #pasted = false;
  #onShow = null;

  /**
   * `changed()` hears of new files, as an input event tells of typing. `refresh()` is for when the
   * form is as it was, but more of its hands have been judged.
   */
  constructor(calculator, box, { changed, refresh }, signal) {
    this.#refresh = refresh;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.place = `${location.pathname} ${calculator.id}`;
    this.#box = box;
    this.#changed = changed;
    this.#draft = draft(`${calculator.id} ${box.name}`);
    box.value = this.#draft.read() ?? box.value;
    box.addEventListener("input", this.#onInput, { signal });
    box.addEventListener("beforeinput", (event) => this.#onText(event, event.data ?? ""), {
      signal,
    });
    box.addEventListener("paste", this.#onPaste, { signal });
    // The whole page takes a drop, since a near miss would open the file in its place.
    addEventListener("dragover", this.#onDrag, { signal });
    addEventListener("dragleave", this.#onDrag, { signal });
    addEventListener("drop", this.#onDrag, { signal });
  }

  /** What Python needs in order to ask for the files, by field name. */
  get attached() {
    return { [this.#box.name]: this.#held };
  }

  get #held() {
    return attachedByPlace.get(this.place) ?? [];
  }

  get #isExample() {
    return this.#box.value === this.#box.defaultValue;
  }

  /** The state of the store, and whether the text was `pasted`, not typed or brought by a link. */
  async store() {
    return { pasted: this.#pasted, ...(await handsState()) };
  }

  /** The fields that a link or a saved spot needs besides the address's, or null. */
  get carried() {
    const { name, value } = this.#box;
    return this.#onShow ?? (value.trim() && !this.#isExample ? { [name]: [value] } : null);
  }

  get aboutLink() {
    if (this.carried) return "It holds the history, with its screen names.";
    return this.#isExample ? "" : "It holds no hands. To share one, open it first.";
  }

  /** Takes in a reply's `document`. */
  follow({ carried, exampleLeftOut, askAgainIn }) {
    clearTimeout(this.#timer);
    if (askAgainIn) this.#timer = setTimeout(this.#refresh, askAgainIn);
    this.#onShow = carried;
    if (exampleLeftOut && this.#isExample) this.#box.value = "";
  }

  /** Hears that an address has filled in these fields. */
  opened(fields) {
    if (this.#box.name in fields) this.#pasted = false;
  }

  keep() {
    clearTimeout(this.#timer);
    this.#onShow = null;
    this.#draft.write(this.#isExample ? null : this.#box.value);
  }

  async open() {
    this.#add(await chooseFiles());
  }

  clear() {
    this.#held.forEach(release);
    this.#set("", []);
    this.#changed();
  }

  pause() {
    pauseJudging(true);
    this.#refresh();
  }

  resume() {
    pauseJudging(false);
    this.#refresh();
  }

  /** Keeps an entry of Python's beside the verdicts. */
  async record(entry) {
    await record(JSON.parse(entry));
    this.#changed();
  }

  export() {
    return exportHands();
  }

  /** One kept hand by its key, or all of them. */
  async delete(key) {
    if (await deleteHands(key)) this.clear();
  }

  /** Back to the example, until `undoReset`. */
  reset() {
    if (!this.#isExample) this.#beforeReset = [this.#box.value, this.#held];
    attachedByPlace.delete(this.place);
  }

  /** Whether there was one to undo. */
  undoReset() {
    const before = this.#isExample && this.#beforeReset;
    this.#beforeReset = null;
    if (before) this.#set(...before);
    return Boolean(before);
  }

  #set(text, held) {
    this.#pasted &&= text === this.#box.value;
    this.#box.value = text;
    attachedByPlace.set(this.place, held);
    this.#clearPointers();
  }

  #add(files) {
    if (files.length === 0) return;
    this.#set(this.#isExample ? "" : this.#box.value, [...this.#held, hold(files)]);
    this.#changed();
  }

  #clearPointers() {
    const names = this.#box.dataset.clears.split(" ");
    writeFields(this.#box.form, Object.fromEntries(names.map((name) => [name, ""])));
  }

  #onInput = ({ inputType, data }) => {
    // Undo, typing and deleting are edits. An event with no type is a script's, such as #onText's.
    this.#pasted = !inputType || isWhole(data ?? "") || inputType === "insertFromDrop";
    this.#clearPointers();
  };

  #onPaste = (event) => {
    const files = [...event.clipboardData.files];
    if (files.length > 0) event.preventDefault();
    else if (this.#isExample) this.#box.select();
    this.#add(files);
    if (files.length === 0) this.#onText(event, event.clipboardData.getData("text"));
  };

  // A phone's keyboard may insert its clipboard with no paste event.
  #onText(event, text) {
    if (!isWhole(text)) return;
    event.preventDefault();
    const box = this.#box;
    if (this.#isExample) box.select();
    if (box.selectionEnd > box.selectionStart) box.setRangeText("");
    if (text.length > LONGEST_PASTE) return this.#add([new File([text], "the paste")]);
    // Wherever the caret is, new hands go after those that are there.
    box.value = box.value.trim() ? `${box.value.trimEnd()}\n\n${text}` : text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #onDrag = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    this.#box.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type === "drop") this.#add([...event.dataTransfer.files]);
  };
}
