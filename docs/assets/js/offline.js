// Fills the offline cache, without making the reader's first answer wait for it.

import { startUpOver } from "./engine.js";

// This script is assets/generated/main.js, and the service worker is at the site's root.
const SERVICE_WORKER_URL = new URL("../../service-worker.js", document.currentScript.src);

const event = (target, name) =>
  new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

async function pageIdle() {
  if (document.readyState !== "complete") await event(window, "load");
  await new Promise((resolve) => {
    if (window.requestIdleCallback) requestIdleCallback(resolve, { timeout: 2000 });
    else setTimeout(resolve, 500); // Safari
  });
}

async function cacheSite() {
  await pageIdle();
  await startUpOver();
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER_URL);
  // A worker is activated only after it has cached every file.
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The download was interrupted.");
    await event(worker, "statechange");
  }
  document.documentElement.dataset.offline = "ready";
}

let started = false;

/**
 * Cache the whole site once the page is idle and any calculator that is starting has answered.
 * Call it as early and as often as is convenient; a call after a failure tries again.
 */
export function enableOffline() {
  // There are no service workers on plain http, apart from loopback.
  if (!navigator.serviceWorker || started) return;
  started = true;
  cacheSite().catch((error) => {
    // The site still works online. The preview always ends here: it has no service worker.
    console.info("The site is not cached for offline use.", error);
    started = false;
    addEventListener("online", enableOffline, { once: true });
  });
}
