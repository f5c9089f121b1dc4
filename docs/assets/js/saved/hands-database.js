// The reader's hands and their verdicts, in a database of their own. Every text in it is Python's,
// and docs/manual/browser.md describes the stores.

import { unwrap } from "idb";
import { atomically, connection } from "./connection.js";

const STORES = ["hands", "summaries", "skipped", "verdicts", "state"];
const STATE = "state";
const EMPTY = { stamp: "", cutShort: false, added: 0 };

// A later version adds a step here, and leaves these as they are.
const withDatabase = connection("potmath-hands", 1, (database, from) => {
  if (from >= 1) return;
  for (const name of ["hands", "summaries", "skipped", "state"]) database.createObjectStore(name);
  database.createObjectStore("verdicts", { keyPath: ["judge", "key"] }).createIndex("key", "key");
});

const storesOf = (transaction) =>
  Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));

const read = (use) => withDatabase((database) => use(storesOf(database.transaction(STORES))));

const write = (change) =>
  withDatabase((database) =>
    atomically(database, STORES, (transaction) => change(storesOf(transaction))),
  );

/** A write that other tabs must hear of. Resolves to the stamps from before it and after it. */
const stamped = (change) =>
  write(async (stores) => {
    const state = (await stores.state.get(STATE)) ?? { ...EMPTY };
    await change(stores, state);
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await stores.state.put({ ...state, stamp }, STATE);
    return [state.stamp, stamp];
  });

// The transaction reports a failure, so none of a thousand writes needs a promise of its own.
const put = (store, value, key) => unwrap(store).put(value, key);

async function entries(store, range, most) {
  const asked = [store.getAllKeys(range, most), store.getAll(range, most)];
  const [keys, values] = await Promise.all(asked);
  return keys.map((key, place) => [key, values[place]]);
}

export const hands = {
  /** The `stamp`, which changes when the hands do, and whether the last import was `cutShort`. */
  state: () => read(async ({ state }) => (await state.get(STATE)) ?? EMPTY),

  /** Up to `most` rows of [key, order, size, summary], whose keys come `after` this one. */
  summaries: (after, most) =>
    read(async ({ summaries }) => {
      const found = await entries(summaries, IDBKeyRange.lowerBound(after, true), most);
      return found.map(([key, row]) => [key, ...row]);
    }),

  skipped: () => read(({ skipped }) => entries(skipped)),

  texts: (keys) => read((stores) => Promise.all(keys.map((key) => stores.hands.get(key)))),

  /** Every hand's text, in the order that they came. */
  everyText: () =>
    read(async (stores) => {
      const [texts, rows] = await Promise.all([entries(stores.hands), entries(stores.summaries)]);
      const order = new Map(rows.map(([key, [place]]) => [key, place]));
      return texts.sort(([a], [b]) => order.get(a) - order.get(b)).map(([, text]) => text);
    }),

  /** Adds rows of [key, text, size, summary]. A hand that is there already stays as it is. */
  keep: (rows, skipped, cutShort) =>
    stamped(async (stores, state) => {
      const known = await Promise.all(rows.map(([key]) => stores.summaries.getKey(key)));
      for (const [key, text, ...summary] of rows.filter((_, place) => !known[place])) {
        put(stores.hands, text, key);
        put(stores.summaries, [state.added++, ...summary], key);
      }
      for (const [name, sentence] of skipped) put(stores.skipped, sentence, name);
      state.cutShort = cutShort ?? state.cutShort;
    }),

  /** Rows of [key, size, summary]. A hand that another tab has deleted stays deleted. */
  replaceSummaries: (rows) =>
    write(async ({ summaries }) => {
      const known = await Promise.all(rows.map(([key]) => summaries.get(key)));
      rows.forEach(([key, ...summary], place) => {
        if (known[place]) put(summaries, [known[place][0], ...summary], key);
      });
    }),

  /** Up to `most` rows of [key, verdict] by one `judge`, whose keys come `after` this one. */
  verdicts: (judge, after, most) =>
    read(async ({ verdicts }) => {
      const range = IDBKeyRange.bound([judge, after], [judge, []], true); // [] follows all text.
      return (await verdicts.getAll(range, most)).map(({ key, text }) => [key, text]);
    }),

  /** For each key, the hand's text and this `judge`'s verdict. Either may be missing. */
  withVerdicts: (judge, keys) =>
    read((stores) => {
      const verdict = async (key) => (await stores.verdicts.get([judge, key]))?.text;
      return Promise.all(keys.map((key) => Promise.all([stores.hands.get(key), verdict(key)])));
    }),

  /** Rows of [key, verdict]. `judge` names the settings and the judge's version. */
  keepVerdicts: (judge, rows) =>
    write(async ({ summaries, verdicts }) => {
      const known = await Promise.all(rows.map(([key]) => summaries.getKey(key)));
      rows.forEach(([key, text], place) => {
        if (known[place]) put(verdicts, { judge, key, text });
      });
    }),

  remove: (key) =>
    stamped(async (stores) => {
      const judged = await stores.verdicts.index("key").getAllKeys(key);
      const gone = judged.map((each) => stores.verdicts.delete(each));
      await Promise.all([...gone, stores.hands.delete(key), stores.summaries.delete(key)]);
    }),

  clear: () => write((stores) => Promise.all(Object.values(stores).map((store) => store.clear()))),
};
