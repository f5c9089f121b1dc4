// The one text that holds all saved work, in IndexedDB, whose transactions are safe across tabs.

import { atomically, connection } from "./connection.js";

const [STORE, KEY] = ["saved", "work"];
const withDatabase = connection("potmath", 1, (database) => database.createObjectStore(STORE));

export const database = {
  /** The text, which is empty until something is saved. */
  read: () => withDatabase(async (open) => (await open.get(STORE, KEY)) ?? ""),

  /** Write `after`, unless another tab has changed the text since it was `before`. */
  swap: (before, after) =>
    withDatabase((open) =>
      atomically(open, STORE, async ({ store }) => {
        const unchanged = ((await store.get(KEY)) ?? "") === before;
        if (unchanged) await store.put(after, KEY);
        return unchanged;
      }),
    ),
};
