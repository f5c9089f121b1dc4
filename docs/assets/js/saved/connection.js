// A connection to an IndexedDB database, which is opened when it is needed, and again if it is lost.

import { openDB } from "idb";

/** Gives `withDatabase(use)`. `upgrade` is as for `openDB`. */
export function connection(name, version, upgrade) {
  let opening;
  const forget = () => {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  };
  return async (use) => {
    try {
      // `blocking` is a later release in another tab, which waits for this one to let go.
      opening ??= openDB(name, version, { upgrade, blocking: forget, terminated: forget });
      return await use(await opening);
    } catch (error) {
      forget(); // The reader may yet allow storage.
      throw error;
    }
  };
}

/** Makes all of `change(transaction)` or, if any part fails, none of it. */
export async function atomically(database, stores, change) {
  const transaction = database.transaction(stores, "readwrite");
  try {
    const [result] = await Promise.all([change(transaction), transaction.done]);
    return result;
  } catch (error) {
    // A full disk aborts the transaction, and its requests then say only that.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}
