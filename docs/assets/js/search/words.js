// The form in which search compares words, so that a query and a page may spell them differently.

const RESPELLINGS = [
  [/(defen|offen)s(?=e|\b)/g, "$1c"],
  [/(polari|reali|minimi|maximi|normali)z/g, "$1s"],
  [/(col|fav|behavi)or/g, "$1our"],
  [/['’]/g, ""],
  [/(?<=\d),(?=\d{3}\b)/g, ""],
  [/\b1\/2\b|½/g, "half"],
  [/\b1\/3\b|⅓/g, "third"],
  [/\b2\/3\b|⅔/g, "two-thirds"],
  [/\b1\/4\b|¼/g, "quarter"],
  [/\b3\/4\b|¾/g, "three-quarters"],
];
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const FILLERS = new Set("a an and are do does for how i in is my of on the to what".split(" "));

function plain(word) {
  if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=.[^s])s$/, "");
}

/** The words that matter in `text`, in order. */
export function words(text) {
  const respelt = RESPELLINGS.reduce((so, rule) => so.replace(...rule), text.toLowerCase());
  const found = respelt.match(/\d+\.\d+|[\p{L}\d]+/gu) ?? [];
  return found.filter((word) => !FILLERS.has(word)).map(plain);
}

/** One string for "break even", "Break-even" and "breakeven". */
export const joined = (text) => words(text).join("");

/** Every word that `text` can be found by. */
export function indexedWords(text) {
  const compounds = text.match(/\b\w+(?:[-_]\w+)+/g) ?? [];
  return [...words(text), ...compounds.map(joined)];
}
