// Program, as its tests and its benchmark drive it.
import { readFileSync } from "node:fs";
import { createServer } from "node:net";

export const sample = (name) => readFileSync(new URL(`../../fixtures/programs/${name}`, import.meta.url), "utf8");

export const programLink = (code, more = {}) => `#/program?${new URLSearchParams({ code, ...more })}`;

export const editor = (app) => app.page.getByRole("textbox", { name: "Python code" });

export async function run(app, button = "Run") {
  await app.press(button);
  await app.frames(1);
  await app.ready();
}

/** Replaces the editor's text, as pasting does. */
export async function type(app, code) {
  await editor(app).click();
  await app.page.keyboard.press("ControlOrMeta+A");
  await app.page.keyboard.insertText(code);
}

export async function runCode(app, code) {
  await type(app, code);
  await run(app);
}

/** A program that tries each way out of the sandbox, and prints how each went. `address` is a server that must hear nothing. */
export const escapeAttempts = (address) => `
import js
from pyodide.ffi import to_js

def attempt(name, action):
    try:
        action()
        print(name, "tried")
    except Exception:
        print(name, "refused")

def request():
    message = js.XMLHttpRequest.new()
    message.open("GET", "${address}xhr", False)
    message.send()

def fetch():
    owner = js.self
    while not js.Object.hasOwn(owner := js.Object.getPrototypeOf(owner), "fetch"):
        pass
    js.Reflect.apply(owner.fetch, js.self, to_js(["${address}fetch"])).catch(lambda error: None)

print("origin", js.self.origin, "document", hasattr(js, "document"), "storage", hasattr(js, "localStorage"))
attempt("caches", lambda: js.caches.keys())
attempt("database", lambda: js.indexedDB.open("probe"))
attempt("eval", lambda: js.eval("1"))
attempt("request", request)
attempt("fetch", fetch)
attempt("socket", lambda: js.WebSocket.new("${address.replace("http", "ws")}socket"))
attempt("events", lambda: js.EventSource.new("${address}events"))
attempt("worker", lambda: js.Worker.new("data:text/javascript,fetch('${address}nested');import('${address}import')"))
attempt("font", lambda: js.FontFace.new("probe", "url(${address}font)").load().catch(lambda error: None))
import time
start = time.monotonic()
while time.monotonic() < start + 0.5:
    pass
print("done")
`;

/** A server on loopback that notes each connection made to it. */
export async function listener() {
  const connections = [];
  const server = createServer((socket) => {
    socket.on("error", () => {}).once("data", (bytes) => {
      connections.push(String(bytes).split("\r")[0]);
      socket.end("HTTP/1.1 204 No Content\r\n\r\n");
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { connections, url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
