// <potmath-saved>: all saved work, to open, rename, delete, export and import.

import { openFile, saveFile } from "../files.js";
import { SavedList } from "./saved-list.js";
import { savedText } from "./store.js";

// Past the largest file that Python accepts, so that its message is the one shown.
const MOST_FILE_BYTES = 21_000_000;

class Saved extends HTMLElement {
  #list;
  // A new name that was refused is offered again, to be corrected.
  #refused = new Map();

  connectedCallback() {
    this.#list = new SavedList(this, { view: "all", links: this.dataset.links });
    this.addEventListener("click", this.#onClick);
    this.dataset.ready = "";
  }

  disconnectedCallback() {
    this.#list.end();
  }

  #onClick = async ({ target }) => {
    const action = this.#actions[target.closest("button")?.value];
    try {
      await action?.(target.closest("li"));
    } catch (error) {
      this.#list.say(error.message, { failed: true });
    }
  };

  #actions = {
    // This needs no Python, so work can be rescued even if nothing else runs.
    export: async () => {
      const text = await savedText();
      if (text) saveFile(`potmath-saved-${new Date().toISOString().slice(0, 10)}.json`, text);
      else this.#list.say("There is nothing to export yet.");
    },
    import: async () => {
      const text = await openFile(MOST_FILE_BYTES);
      const { change } = (await this.#list.change({ do: "import", text })) ?? {};
      if (change) this.#list.offer("Undo", () => this.#list.change({ do: "undo", change }));
    },
    rename: async (row) => {
      const { collection, name } = row.dataset;
      const key = `${collection} ${name}`;
      const to = prompt("New name", this.#refused.get(key) ?? name);
      this.#refused.delete(key);
      if (to === null || to === name) return;
      const reply = await this.#list.change({ do: "rename", collection, name, to }, row);
      if (!reply) this.#refused.set(key, to);
    },
    delete: (row) => this.#list.change({ do: "delete", ...row.dataset }, row),
    undo: (row) => this.#list.change({ do: "undo", ...row.dataset }, row),
  };
}

customElements.define("potmath-saved", Saved);
