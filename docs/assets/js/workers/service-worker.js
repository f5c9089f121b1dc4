// Answers every request from a cache of the whole site. The build puts SITE_FILES above this.

import { clientsClaim } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

async function openPage({ url, request }) {
  const path = url.origin + url.pathname;
  // Redirect as a web host would: the page's relative links need the slash.
  if (getCacheKeyForURL(`${path}/index.html`)) return Response.redirect(`${path}/${url.search}`);
  const cached = await matchPrecache(path.endsWith("/") ? `${path}index.html` : path);
  return cached ?? fetch(request).catch(notFound);
}

async function notFound() {
  const page = await matchPrecache("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

// A new release waits, so that an open page never mixes two. Browsers keep it waiting even
// through a reload, so it is let in when the site's only tab is loading a page anyway.
async function handOver() {
  const { waiting } = self.registration;
  if (!waiting || (await self.clients.matchAll()).length > 1) return undefined;
  waiting.postMessage("take over");
  return new Response("", { headers: { "Content-Type": "text/html", Refresh: "0" } });
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
});

clientsClaim();
precache(self.SITE_FILES);
registerRoute(new NavigationRoute(async (route) => (await handOver()) ?? openPage(route)));
// A query sets a calculator's fields; it never selects another file.
addRoute({ ignoreURLParametersMatching: [/.*/] });
