// Records programs for the native tests, in the interpreter that the site ships. Each line of the
// input is a request. Each line of the output is its record, with a tab after each chunk.
import { readFileSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import { ENVIRONMENT, installNumpy, installRecorder } from "../../../python/interpreter.js";
import { numpyWheel } from "../../../python/numpy.js";

const names = readdirSync("python/recorder").filter((name) => name.endsWith(".py"));
const pyodide = await loadPyodide({ env: ENVIRONMENT });
const run = installRecorder(pyodide, Object.fromEntries(names.map((name) => [name.slice(0, -3), readFileSync(`python/recorder/${name}`, "utf8")])));

let hasNumpy = false;
for await (const line of createInterface(process.stdin)) {
  const { seconds, ...request } = JSON.parse(line);
  if (!hasNumpy && (hasNumpy = request.code.includes("numpy"))) installNumpy(pyodide, new Uint8Array(readFileSync(numpyWheel())).buffer);
  const [chunks, deadline] = [[], Date.now() + 1_000 * seconds];
  // The site ends a program by ending its worker. Here an error ends it, so that the interpreter can be used again.
  let isOver = false;
  const halt = () => {
    isOver = true;
    throw new Error("halt");
  };
  const send = (chunk) => {
    if (isOver) return;
    chunks.push(Buffer.from(chunk), Buffer.from("\t"));
    if (Date.now() > deadline) halt();
  };
  try {
    run(JSON.stringify(request), send, halt);
  } catch (error) {
    if (!isOver) throw error;
  }
  await new Promise((written) => process.stdout.write(Buffer.concat([...chunks, Buffer.from("\n")]), written));
}
