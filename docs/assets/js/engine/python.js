// Starts potmath in Pyodide. The worker runs this, and so do the tests, under Node.

import { unzipSync } from "fflate";

/** An archive's files, or `only` those. Python's own zipfile would add a tenth to its library. */
export const unzip = (zip, only) =>
  unzipSync(new Uint8Array(zip), { filter: ({ name }) => only?.includes(name) ?? true });

/**
 * `options` go to `loadPyodide`, and `archive` is a promise of potmath.zip's bytes. It is unzipped
 * while Pyodide is still being compiled, as are the `extras`, which are promises of files.
 */
export async function startPython(loadPyodide, options, archive, extras = []) {
  const own = Promise.resolve(archive).then((bytes) => unzip(bytes));
  const [pyodide, ...first] = await Promise.all([loadPyodide(options), own, ...extras]);
  const finders = pyodide.pyimport("sys").path_importer_cache;

  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = `${pyodide.FS.cwd()}/${name}`;
      pyodide.FS.mkdirTree(pyodide.PATH.dirname(path));
      pyodide.FS.writeFile(path, content, { canOwn: true });
    }
    finders.clear(); // They remember what each folder held.
  }

  // Numbers keep the files in order and apart. `_app/attached.py` reports any that are missing.
  async function receive(folder, files) {
    pyodide.FS.mkdirTree(folder);
    for (const [place, file] of files.entries()) {
      const content = await file.arrayBuffer().catch(() => null);
      const path = `${folder}/${String(place).padStart(7, "0")} ${file.name}`;
      if (content) pyodide.FS.writeFile(path, new Uint8Array(content), { canOwn: true });
    }
  }

  first.forEach(write);
  const [{ handle: answer }, collector] = ["potmath._app.browser", "gc"].map((name) =>
    pyodide.pyimport(name),
  );

  // The garbage collector is off until the first answer: see scripts/site/bytecode.py.
  function handle(text) {
    const reply = answer(text);
    collector.enable();
    return reply;
  }

  return { pyodide, unpack: (zip, only) => write(unzip(zip, only)), receive, handle };
}
