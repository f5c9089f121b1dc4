// The title and excerpt of a search result, as HTML with the found words marked.

import { indexedWords } from "./words.js";

const MOST_WORDS = 40;
const WORDS_BEFORE = 8;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const foundIn = (text, terms) => terms.filter((term) => indexedWords(text).includes(term));

/**
 * The words of `text` that hold one of `terms`. Material marks each wherever its letters stand, so
 * numbers and single letters are left out: the 3 of "3-bet" would be marked in 35%.
 */
export function matches(text, terms) {
  const found = text.split(" ").filter((word) => foundIn(word, terms).length > 0);
  const parts = found.flatMap((word) => word.match(/[\p{L}\d_'’]+/gu) ?? []);
  return parts.filter((part) => part.length > 1 && /\p{L}/u.test(part));
}

export function marked(text, terms) {
  const mark = (word) =>
    foundIn(word, terms).length > 0 ? `<mark>${escaped(word)}</mark>` : escaped(word);
  return text.split(" ").map(mark).join(" ");
}

/** The first of the paragraphs that hold the most of `terms`, cut down to a few lines. */
export function excerpt(text, terms) {
  const paragraphs = text.split("\n");
  const counts = paragraphs.map((paragraph) => foundIn(paragraph, terms).length);
  const all = paragraphs[counts.indexOf(Math.max(...counts))].split(" ");
  const first = all.findIndex((word) => foundIn(word, terms).length > 0);
  const start = first < MOST_WORDS - WORDS_BEFORE ? 0 : first - WORDS_BEFORE;
  const shown = all.slice(start, start + MOST_WORDS);
  if (start > 0) shown.unshift("…");
  if (start + MOST_WORDS < all.length) shown.push("…");
  return `<p>${marked(shown.join(" "), terms)}</p>`;
}
