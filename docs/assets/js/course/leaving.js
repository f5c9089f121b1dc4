// Links that store something as they are followed.

/** Runs `store` for a press on a link. A new document would cut it short, so the link waits. */
export async function storeAndFollow(event, store) {
  const link = event.target.closest("a");
  if (!link || !event.isTrusted) return;
  const leaves = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (leaves) {
    event.preventDefault();
    event.stopPropagation();
  }
  await store().catch(() => {}); // The lesson opens without storage too.
  if (leaves && link.isConnected) link.click();
}
