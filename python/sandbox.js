// Runs a program that may be a stranger's. Each run gets a new worker, inside a frame whose origin
// is null and whose policy allows no request. So it has no storage, no cache and no network, and
// its only way out is one message port. Nothing that comes through that port is trusted.
import { download } from "./files.js";

/** @type {{ script: string, hash: string }} bundle.js defines it, from frame.js. */
// @ts-expect-error It is defined only in the bundle.
const frameScript = FRAME_SCRIPT;

const FRAME_POLICY = `default-src 'none'; script-src '${frameScript.hash}' 'wasm-unsafe-eval'; worker-src data:`;
const INTERPRETER = ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip"];
const NUMPY = "numpy.zip";
const IMPORTS_NUMPY = /\b(import|from)\b[^\n#]*\bnumpy\b/;
/** The recorder stops well before this. */
const MAX_RECORD_BYTES = 160_000_000;
/** How long to wait for a frame's first message, after the frame has loaded. */
const FRAME_GRACE_MS = 3_000;
/** Pyodide waits for ever if its wasm cannot be compiled. A slow phone needs far less than this. */
const MAX_START_MS = 120_000;

/**
 * @typedef {"ended" | "stopped" | "timed-out" | "died" | "not-downloaded" | "refused" | "not-started"} Outcome
 * @typedef {(stage: "downloading" | "starting" | "running", fraction: number) => void} OnStage
 */

/** One interpreter, for one run. */
class Sandbox {
  frame = document.createElement("iframe");
  channel = new MessageChannel();
  closing = new AbortController();
  /** @type {OnStage} */
  onStage = () => {};
  /** @type {Promise<Outcome | "ready">} */
  started = new Promise((settle) => this.start(settle));

  /** @param {(outcome: Outcome | "ready") => void} settle */
  start(settle) {
    const { frame } = this;
    let hasOpened = false;
    /** @param {MessageEvent} message */
    const onFrameMessage = ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      hasOpened = true;
      if (data !== "opened") return settle("refused");
      this.sendInterpreter().then(
        () => setTimeout(() => settle("not-started"), MAX_START_MS),
        () => settle("not-downloaded"),
      );
    };
    addEventListener("message", onFrameMessage, { signal: this.closing.signal });
    this.channel.port1.onmessage = ({ data }) => settle(data === "ready" ? "ready" : "not-started");
    frame.onload = () => setTimeout(() => hasOpened || settle("refused"), FRAME_GRACE_MS);
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${frameScript.script}</script>`;
    document.body.append(frame);
  }

  async sendInterpreter() {
    const blobs = await download(INTERPRETER, (fraction) => this.onStage("downloading", fraction));
    this.onStage("starting", 0);
    // A module worker cannot start from a `blob:` address whose origin is null.
    const script = await dataAddress(new Blob([blobs["worker.js"]], { type: "text/javascript" }));
    // WebKit cannot read a Blob where the origin is null, so the files go as bytes.
    const files = Object.fromEntries(await Promise.all(INTERPRETER.map(async (name) => [name, await blobs[name].arrayBuffer()])));
    this.frame.contentWindow?.postMessage({ script, files }, "*", [this.channel.port2, ...Object.values(files)]);
  }

  /**
   * @param {string} request
   * @param {number} seconds
   * @param {BlobPart[]} record Gets each chunk that the recorder sends.
   * @returns {Promise<Outcome>}
   */
  async run(request, seconds, record) {
    const started = await this.started;
    if (started !== "ready") return started;
    const names = IMPORTS_NUMPY.test(JSON.parse(request).code) ? [NUMPY] : [];
    const files = await download(names, (fraction) => this.onStage("downloading", fraction)).catch(() => null);
    if (!files) return "not-downloaded";
    this.onStage("starting", 0);
    const numpy = names.length ? await files[NUMPY].arrayBuffer() : undefined;
    this.channel.port1.postMessage({ request, numpy }, numpy ? [numpy] : []);

    return new Promise((settle) => {
      let [isRunning, bytes] = [false, 0];
      this.channel.port1.onmessage = ({ data }) => {
        if (!isRunning && data === "started") {
          isRunning = true;
          this.onStage("running", 0);
          setTimeout(() => settle("timed-out"), seconds * 1_000);
        } else if (data instanceof Uint8Array && (bytes += data.buffer.byteLength + 1_000) <= MAX_RECORD_BYTES) {
          record.push(new Blob([/** @type {BlobPart} */ (data)]));
        } else {
          settle(data === "ended" ? "ended" : isRunning ? "died" : "not-started");
        }
      };
    });
  }

  close() {
    this.onStage = () => {};
    this.closing.abort();
    this.channel.port1.close();
    // Its worker ends with it.
    this.frame.remove();
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<unknown>}
 */
function dataAddress(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

/** @type {Sandbox | undefined} */
let spare;

/** Starts the interpreter for the next run, which then need not wait for it. */
export function prepare() {
  spare ??= new Sandbox();
}

export function release() {
  spare?.close();
  spare = undefined;
}

/**
 * @param {string} request JSON, as `run` in recorder/runner.py takes it.
 * @param {number} seconds
 * @param {OnStage} onStage
 * @returns {{ result: Promise<[Outcome, Uint8Array]>, stop: () => void }} The result is how it ended,
 *   and what was recorded by then.
 */
export function run(request, seconds, onStage) {
  const sandbox = spare ?? new Sandbox();
  [spare, sandbox.onStage] = [undefined, onStage];
  /** @type {BlobPart[]} */
  const record = [];
  let stop = () => {};
  /** @type {Promise<Outcome>} */
  const stopped = new Promise((settle) => (stop = () => settle("stopped")));
  const result = Promise.race([stopped, sandbox.run(request, seconds, record)]).then(async (outcome) => {
    sandbox.close();
    return /** @type {[Outcome, Uint8Array]} */ ([outcome, new Uint8Array(await new Blob(record).arrayBuffer())]);
  });
  return { result, stop };
}
