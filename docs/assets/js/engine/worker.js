// Runs potmath in Pyodide, off the page's thread. Only strings and files cross to and from the page.
// The page says where each file is, so the same script serves the site and the unzipped copy.

import { expose } from "comlink";
import { startPython, unzip } from "./python.js";

const WASM = { "Content-Type": "application/wasm" };
const { fetch: realFetch } = self;

async function download(url) {
  const response = await realFetch(url);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

const bytes = async (url) => (await download(url)).arrayBuffer();

async function compile(url) {
  const response = await download(url);
  // Browsers keep compiled code only for a response that is passed on untouched. But some hosts
  // leave out the MIME type, and Firefox crawls if the code's address is a 12 MB data: one.
  const typed = response.headers.get("Content-Type") === WASM["Content-Type"];
  const untouched = typed && !response.url.startsWith("data:");
  const wasm = untouched ? response : new Response(response.body, { headers: WASM });
  return WebAssembly.compileStreaming(wasm);
}

// Pyodide would begin to compile only once its scripts had loaded, so it is handed this module.
// It also waits for ever if that fails, which the promise returned here reports.
function supply(compiling) {
  return new Promise((_, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      try {
        const module = await compiling;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

// Pyodide leaves some failed downloads unhandled. As an error, each reaches the page's engine.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});

let python;

async function load(urls, archiveNames, calculator) {
  // Pyodide expects its files in one folder, and asks for them late. Its .wasm is supplied above.
  const library = download(urls["python_stdlib.zip"]);
  self.fetch = async (url) => (url.pathname.endsWith(".zip") ? library : new Response());
  const first = bytes(urls["potmath.zip"]);
  // Only what the example imports. An archive is unpacked whole when more of it is wanted.
  const members = EXAMPLE_MEMBERS[calculator];
  const extras = archiveNames.map(async (name) => unzip(await bytes(urls[name]), members));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(urls["pyodide.mjs"]),
    import(urls["pyodide.asm.mjs"]),
  ]);
  const lockFileContents = { info: PYODIDE_INFO, packages: {} };
  const options = { indexURL: "potmath:/", createPyodideModule, lockFileContents };
  python = await startPython(loadPyodide, options, first, extras);
}

function start(urls, archiveNames, calculator) {
  const failure = supply(compile(urls["pyodide.asm.wasm"]));
  return Promise.race([failure, load(urls, archiveNames, calculator)]);
}

// The worker's name may hold the arguments of `start`: see launch.js.
const started = self.name ? start(...JSON.parse(self.name)) : undefined;

expose({
  start: (...plan) => started ?? start(...plan),
  unpack: async (url) => python.unpack(await bytes(url)),
  receive: (folder, files) => python.receive(folder, files),
  handle: (text) => python.handle(text),
  ping() {},
});
