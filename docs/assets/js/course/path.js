// <potmath-path>: lessons in order, with how many are read and a link to the first that is not.

import { storeAndFollow } from "./leaving.js";
import { follow, isRead, reading } from "./marks.js";

class Path extends HTMLElement {
  connectedCallback() {
    this.addEventListener("click", this.#onClick);
    this.show();
  }

  show() {
    const lessons = [...this.querySelectorAll(".pm-lessons a")];
    const read = lessons.filter(isRead).length;
    const next = lessons.find((link) => !isRead(link));
    const onward = this.querySelector(".pm-continue");
    onward.href = next?.href ?? new URL(onward.dataset.finished, location.href);
    onward.textContent = next
      ? `${read ? "Continue" : "Start"}: ${next.textContent}`
      : "All read: now practise";
    this.querySelector("progress").value = read;
    this.querySelector(".pm-count").textContent = read;
    this.toggleAttribute("data-followed", reading.path === this.dataset.path);
    if (this.querySelector("button")) this.hidden = !("followed" in this.dataset);
  }

  // Opening a lesson from a path's card follows that path, and only the card's button leaves it.
  #onClick = (event) => {
    const { path, followed } = this.dataset;
    if (event.target.closest("button")) follow("").catch(() => {});
    else if (path && followed === undefined) storeAndFollow(event, () => follow(path));
  };
}

customElements.define("potmath-path", Path);
