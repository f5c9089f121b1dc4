// Usage: node pyodide_runner.mjs RUNTIME [ARCHIVES MEMBERS]
// Starts the runtime that the site ships, as the worker does, then answers a request a line.
// RUNTIME is a JSON object of each file's path. The request `{"op": "probe"}` reports on the runtime.
// MEMBERS of ARCHIVES, both JSON lists, are unpacked beforehand.

import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { startPython } from "../../docs/assets/js/engine/python.js";

const paths = JSON.parse(process.argv[2]);
const load = (name) => import(pathToFileURL(paths[name]));

const { pyodide, handle, unpack } = await startPython(
  (await load("pyodide.mjs")).loadPyodide,
  {
    indexURL: dirname(paths["pyodide.asm.wasm"]),
    stdLibURL: paths["python_stdlib.zip"],
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileURL: paths["pyodide-lock.json"],
  },
  readFile(paths["potmath.zip"]),
);

const [archives = [], members] = process.argv.slice(3).map((list) => JSON.parse(list));
for (const name of archives) unpack(await readFile(paths[name]), members);

const unpacked = [];

async function answer(line) {
  if (JSON.parse(line).op === "probe") {
    // The bytes that Python has taken since the first probe, and still holds.
    // Python's own cache of attribute names is bounded, but fills at random.
    pyodide.runPython("import sys; sys._clear_internal_caches()");
    pyodide.runPython("import gc, _tracemalloc; gc.collect(); _tracemalloc.start()");
    const held = pyodide.runPython("_tracemalloc.get_traced_memory()[0]");
    const objects = pyodide.runPython("len(gc.get_objects())");
    return { unpacked, held, objects, heap: pyodide._module.HEAPU8.length };
  }
  const reply = JSON.parse(handle(line));
  if (!reply.needs) return reply;
  if (unpacked.includes(reply.needs)) throw new Error(reply.cause);
  unpacked.push(reply.needs);
  unpack(await readFile(paths[reply.needs]));
  return answer(line);
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await answer(line).catch((error) => ({ fault: error.message }))));
}
