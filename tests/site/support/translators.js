// Browsers' translators, imitated by what they do to the DOM. The real ones need the network.

/** A "translation" is the text with this character before it. It has no width, so nothing moves. */
export const MARK = "\u2060";

/** Runs in an isolated world, as a translator does, so it sees none of the page's patches. */
function translator(name, mark) {
  const root = document.documentElement;
  const isWaiting = (node) => node instanceof Text && node.data.trim() && !node.data.startsWith(mark);
  const undo = [];

  const rewriters = {
    // It puts each text in two <font> elements, and moves inline elements for the word order.
    chrome(parent, waiting) {
      for (const text of waiting) {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(mark + text.data);
        text.replaceWith(font);
        undo.push(() => font.replaceWith(text));
      }
      const last = [...parent.querySelectorAll(":scope > :not(font)")].at(-1);
      if (last?.matches("a, b, em, strong")) parent.append(last);
    },
    // It detaches all the children, and gives the runs of text to the first text nodes in turn.
    firefox(parent) {
      const nodes = [...parent.childNodes].filter((node) => !(node instanceof Comment));
      const texts = nodes.filter((node) => node instanceof Text);
      const parts = [];
      for (const node of nodes) {
        if (node instanceof Element) parts.push(node);
        else parts.push((typeof parts.at(-1) === "string" ? parts.pop() : mark) + node.data);
      }
      parent.replaceChildren(...parts.map((part) => (part instanceof Element ? part : Object.assign(texts.shift(), { data: part }))));
    },
    // It makes new text nodes, drops comments, and copies an element that the word order splits.
    safari(parent, waiting) {
      for (const text of waiting) text.replaceWith(mark + text.data);
      for (const node of [...parent.childNodes]) if (node instanceof Comment) node.remove();
      if (parent.matches("strong") && /^\S+ \S/.test(parent.textContent) && parent.childNodes.length === 1) {
        const copy = parent.cloneNode();
        copy.append(parent.firstChild.splitText(parent.textContent.indexOf(" ")));
        copy.firstChild.insertData(0, mark);
        parent.after(copy);
      }
    },
  };

  let isOn = true;
  let isScheduled = false;
  let hasChangedSince = false;
  /** Collects the text now, and rewrites it later, as if the answer came from a server. */
  function request() {
    hasChangedSince = isScheduled;
    if (isScheduled) return;
    isScheduled = true;
    const parents = [...document.querySelectorAll("body *")].filter((element) => !element.closest("[translate=no]"));
    const requests = parents.map((parent) => [parent, [...parent.childNodes].filter(isWaiting)]).filter(([, waiting]) => waiting.length);
    setTimeout(() => {
      if (!isOn) return;
      for (const [parent, waiting] of requests) {
        if (!waiting.every((text) => text.parentNode === parent)) continue;
        if (waiting.some((text) => waiting.includes(text.nextSibling))) parent.dataset.offeredInPieces = "";
        rewriters[name](parent, waiting);
      }
      isScheduled = false;
      if (requests.length || hasChangedSince) request();
    });
  }

  // Safari is not known to give any warning.
  if (name !== "safari") root.lang = "fr";
  if (name === "chrome") root.classList.add("translated-ltr");
  const observer = new MutationObserver(request);
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  request();

  window.showOriginal = () => {
    isOn = false;
    observer.disconnect();
    for (const restore of undo) restore();
    root.lang = "en";
    root.classList.remove("translated-ltr");
  };
}

/** Starts to translate a page. Only Chrome has `showOriginal`: the others reload. */
export async function translate(page, name) {
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const { executionContextId: contextId } = await session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const run = async (expression) => {
    const { exceptionDetails } = await session.send("Runtime.evaluate", { expression, contextId });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
  };
  await run(`(${translator})(${JSON.stringify(name)}, "${MARK}")`);
  return { showOriginal: () => run("showOriginal()") };
}
