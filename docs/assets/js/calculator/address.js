// Spots in addresses. A calculator's own page has plain field names (`?pot=100`); in an article
// they follow the calculator's id (`?bet.pot=100`), so one address holds every calculator on it.

// Hosts refuse long queries, so a long spot goes after `#?`, which is never sent to them.
const LONGEST_QUERY = 2000;
const FRAGMENT = "#?";

function parameters(url) {
  return new URLSearchParams(url.hash.startsWith(FRAGMENT) ? url.hash.slice(2) : url.search);
}

/** The place on a page that an address points to, or "". */
export const anchorOf = (url) => (url.hash.startsWith(FRAGMENT) ? "" : url.hash);

/** The fields among `names` that the address sets, or null if it sets none. */
export function readSpot(prefix, names, url = location) {
  const found = parameters(url);
  const given = names.filter((name) => found.has(prefix + name));
  if (given.length === 0) return null;
  return Object.fromEntries(given.map((name) => [name, found.getAll(prefix + name)]));
}

/**
 * `address` with these fields in place of any it had. A field with no texts is left out. A spot
 * that `isPrivate` goes where a long one does.
 */
export function withSpot(address, prefix, spot, isPrivate = false) {
  const url = new URL(address, location.href);
  const found = parameters(url);
  for (const [name, texts] of Object.entries(spot)) {
    found.delete(prefix + name);
    for (const text of texts) found.append(prefix + name, text);
  }
  const query = found.toString();
  if (url.hash.startsWith(FRAGMENT)) url.hash = "";
  const unsent = isPrivate || query.length > LONGEST_QUERY;
  url.search = unsent ? "" : query;
  if (unsent) url.hash = FRAGMENT + query;
  return url.href;
}

// Browsers stop accepting history updates at about 100 in ten seconds, which a slider can reach.
const BURST = 30;
let recent = [];
let pending = null;

/** Write any spot that is still waiting, as before a reload. */
export function flush() {
  if (pending?.path === location.pathname) history.replaceState(history.state, "", pending.href);
  recent.push(performance.now());
  pending = null;
}

// A spot that is still waiting belongs to the entry that was left.
addEventListener("popstate", () => {
  pending = null;
});
addEventListener("beforeunload", flush);

/** Leave the address as it stands for Back to return to. */
export function keepInHistory() {
  flush();
  history.pushState(history.state, "");
}

/** Put a spot in the address bar. */
export function showSpot(prefix, spot) {
  const waiting = pending !== null;
  const href = withSpot(pending?.href ?? location.href, prefix, spot);
  pending = { path: location.pathname, href };
  if (waiting) return;
  recent = recent.filter((time) => time > performance.now() - 10_000);
  if (recent.length < BURST) flush();
  else setTimeout(flush, 200);
}
