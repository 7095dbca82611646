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
const { monitoring } = pyodide.pyimport("sys");

/**
 * The site ends a program by ending its worker. Here an error ends it, so that the interpreter can be used again.
 * Python ignores an error that comes while it closes a generator, so the error is repeated until the program ends.
 */
function record(request, maxBytes) {
  const chunks = [];
  let [bytes, state] = [0, "running"];
  const halt = () => {
    state = "halting";
    throw new Error("halt");
  };
  const send = (chunk) => {
    if (state === "ended") return;
    if (state === "halting") halt();
    chunks.push(chunk);
    // Each chunk counts for something, so that a loop which records nothing ends too.
    if ((bytes += chunk.length + 10_000) > maxBytes) halt();
  };
  try {
    run(JSON.stringify(request), send, halt);
  } catch (error) {
    if (state !== "halting") throw error;
  }
  state = "ended";
  // The error may have come before the recorder could stop.
  monitoring.free_tool_id(monitoring.DEBUGGER_ID);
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
