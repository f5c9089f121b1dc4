// Usage: node pyodide_runner.mjs ASSETS < start-requests.json > final-replies.json
// Answers each request with the runtime and the package archive in the folder ASSETS.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const asset = (path) => join(process.argv[2], path);

const requests = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(asset("pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: asset("pyodide/") });
pyodide.unpackArchive(new Uint8Array(await readFile(asset("potmath.zip"))), "zip");
const { handle } = pyodide.pyimport("potmath._browser");

const ask = (request) => JSON.parse(handle(JSON.stringify(request)));

function finalReply(start) {
  let reply = ask(start);
  while (!reply.done) reply = ask({ op: "advance", job: start.job });
  return reply;
}

console.log(JSON.stringify(requests.map(finalReply)));
