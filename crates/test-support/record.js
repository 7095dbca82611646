// Records programs for the native tests, in the interpreter that the site ships. Each line of the
// input has a request. The output has each record's length on a line, and then the record.
import { readFileSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import { ENVIRONMENT, installNumpy, installRecorder } from "../../python/interpreter.js";
import { numpyWheel } from "../../python/numpy.js";

const names = readdirSync("python/recorder").filter((name) => name.endsWith(".py"));
const pyodide = await loadPyodide({ env: ENVIRONMENT });
const run = installRecorder(pyodide, Object.fromEntries(names.map((name) => [name.slice(0, -3), readFileSync(`python/recorder/${name}`, "utf8")])));

/** The site ends a program by ending its worker. Here an error ends it, so that the interpreter can be used again. */
function record(request, maxBytes) {
  const chunks = [];
  let [bytes, isOver] = [0, false];
  const halt = () => {
    isOver = true;
    throw new Error("halt");
  };
  const send = (chunk) => {
    if (isOver) return;
    chunks.push(chunk);
    // Each chunk counts for something, so that a loop which records nothing ends too.
    if ((bytes += chunk.length + 10_000) > maxBytes) halt();
  };
  try {
    run(JSON.stringify(request), send, halt);
  } catch (error) {
    if (!isOver) throw error;
  }
  return Buffer.concat(chunks);
}

let hasNumpy = false;
for await (const line of createInterface(process.stdin)) {
  const { request, maxBytes } = JSON.parse(line);
  if (!hasNumpy && (hasNumpy = request.code.includes("numpy"))) installNumpy(pyodide, new Uint8Array(readFileSync(numpyWheel())).buffer);
  const bytes = record(request, maxBytes);
  process.stdout.write(`${bytes.length}\n`);
  await new Promise((written) => process.stdout.write(bytes, written));
}
