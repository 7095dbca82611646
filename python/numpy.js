import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const PLATFORM = "pyemscripten_2026_0_wasm32";
const CACHE = "target/wheels";
const REQUIREMENTS = "python/requirements.txt";

/** The path of NumPy's wheel for Pyodide. pip fetches it once, and checks it against its hash. */
export function numpyWheel() {
  const version = readFileSync(REQUIREMENTS, "utf8").match(/^numpy==(\S+)/m)?.[1];
  const wheel = `${CACHE}/numpy-${version}-cp314-cp314-${PLATFORM}.whl`;
  if (!existsSync(wheel)) {
    const options = `--quiet --no-deps --only-binary :all: --platform ${PLATFORM} --python-version 3.14 --dest ${CACHE} -r ${REQUIREMENTS}`;
    execFileSync("python3", ["-m", "pip", "download", ...options.split(" ")], { stdio: ["ignore", "ignore", "inherit"] });
  }
  return wheel;
}
