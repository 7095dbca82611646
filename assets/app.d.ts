// The script that wasm-bindgen writes for the app.
export default function startWasm(options: { module_or_path: URL }): Promise<WebAssembly.Exports>;
