// Usage: node in_pyodide.mjs FOLDER TOOLS
// Runs FOLDER/program.py in Pyodide, and writes the bytes of its last expression to FOLDER/result.
// Both folders are on its path. A python_stdlib.zip in FOLDER replaces the stock one.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

// Node would print an error after its line of source, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});

const [folder, tools] = process.argv.slice(2);
const library = join(folder, "python_stdlib.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(library) ? library : undefined,
  env: {
    PYTHONDONTWRITEBYTECODE: "1",
    // The same sources then give the same bytes, with no date and no set in a random order.
    PYTHONHASHSEED: "0",
    SOURCE_DATE_EPOCH: "1000000000",
  },
});
pyodide.mountNodeFS("/folder", folder);
pyodide.mountNodeFS("/tools", tools);
pyodide.FS.chdir("/folder");
pyodide.runPython("import sys; sys.path += ['/folder', '/tools']");
const result = pyodide.runPython(readFileSync(join(folder, "program.py"), "utf8"));
writeFileSync(join(folder, "result"), result.toJs());
