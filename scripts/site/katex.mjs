// Typesets formulas for formulas.py: one JSON request a line in, one JSON reply a line out.

import { createInterface } from "node:readline";
import katex from "katex";

function typeset({ tex, display }) {
  try {
    return { html: katex.renderToString(tex, { displayMode: display, strict }) };
  } catch (error) {
    return { error: error.message };
  }
}

// `\\` outside an environment does break the line in KaTeX; all else LaTeX refuses is an error.
const strict = (code) => (code === "newLineInDisplayMode" ? "ignore" : "error");

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(typeset(JSON.parse(line))));
}
