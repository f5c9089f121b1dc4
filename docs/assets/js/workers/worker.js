// Runs potmath in Pyodide, off the page's thread. Only strings cross to and from the page.

import { expose } from "comlink";

const asset = (path) => new URL(path, import.meta.url).href;

async function download(path) {
  const response = await fetch(asset(path));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

// Pyodide only logs a missing or damaged .wasm, and then waits for ever. Its call is wrapped to
// see that failure, and to give the file the MIME type that some static hosts leave out.
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        return await instantiate(new Response((await source).body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function loadRuntime() {
  const { loadPyodide } = await import(asset("pyodide/pyodide.mjs"));
  return Promise.race([wasmFailure(), loadPyodide({ indexURL: asset("pyodide/") })]);
}

// Pyodide leaves some failed downloads unhandled. As an error, each reaches the page's engine.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});

let handle;

expose({
  async start() {
    const [pyodide, archive] = await Promise.all([
      loadRuntime(),
      download("potmath.zip").then((response) => response.arrayBuffer()),
    ]);
    pyodide.unpackArchive(archive, "zip");
    handle = pyodide.pyimport("potmath._browser").handle;
  },
  handle: (text) => handle(text),
});
