// bundle.js turns each of these into its text.
declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
