// <potmath-lesson>: the end of a lesson, which marks it as read and leads to the next.

import { storeAndFollow } from "./leaving.js";
import { markLesson, reading } from "./marks.js";

class Lesson extends HTMLElement {
  connectedCallback() {
    this.querySelector("button").onclick = () => this.#toggle();
    this.querySelector(".pm-next").onclick = (event) =>
      storeAndFollow(event, () => markLesson(this.dataset.lesson, true));
    this.show();
  }

  show() {
    const read = reading.lessons.includes(this.dataset.lesson);
    this.toggleAttribute("data-read", read);
    this.querySelector("button").textContent = read ? "Read. Mark as unread" : "Mark as read";
    // The first link is the whole course's, for a lesson that is not on the reader's path.
    const links = [...this.querySelectorAll("a[data-path]")];
    const next = links.find((link) => link.dataset.path === reading.path) ?? links[0];
    for (const link of links) link.inert = link !== next;
  }

  async #toggle() {
    const problem = this.querySelector("[role=alert]");
    problem.textContent = "";
    try {
      await markLesson(this.dataset.lesson, !("read" in this.dataset));
    } catch (error) {
      problem.textContent = error.message;
    }
  }
}

customElements.define("potmath-lesson", Lesson);
