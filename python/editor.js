// The code editor: CodeMirror, with highlights for the current line and the suspect line.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--amber)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

/** @param {string} colour */
const tint = (colour) => `color-mix(in srgb, var(${colour}) 14%, transparent)`;

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin", scrollbarColor: "var(--track) transparent" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.25em", paddingRight: "0.6em" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".lit": { background: tint("--accent"), boxShadow: "inset 3px 0 var(--accent)" },
  ".suspect": { background: tint("--red") },
  ".underlined": { textDecoration: "underline wavy var(--red)", textUnderlineOffset: "0.2em" },
});

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (before, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? before.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Chromium's own way of replacing coloured text makes inline styles, which the site's policy refuses.
 * It is also very slow for many lines.
 */
const replaceText = EditorView.domEventHandlers({
  beforeinput({ inputType, data, isComposing }, view) {
    if (inputType !== "insertText" || !data || isComposing) return false;
    if (view.state.selection.main.empty && !data.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

class Editor {
  /**
   * @param {HTMLElement} host
   * @param {string} label
   * @param {string} hint What an empty editor says.
   * @param {(text: string) => void} onEdit
   */
  constructor(host, label, hint, onEdit) {
    // In a shadow root CodeMirror needs no <style> element, which the site's policy would refuse.
    const root = host.attachShadow({ mode: "open" });
    this.isBeingSet = false;
    const extensions = [
      // The page runs the program on Ctrl + Enter.
      keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && !this.isBeingSet && onEdit(update.state.doc.toString())),
      [pythonLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(colours)],
      [history(), lineNumbers(), placeholder(hint), marks, replaceText, theme],
    ];
    this.view = new EditorView({ root, parent: root, extensions });
  }

  /**
   * Undo brings back the text that this replaces.
   * @param {string} text
   */
  setText(text) {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    this.isBeingSet = true;
    const annotations = doc.length ? isolateHistory.of("full") : Transaction.addToHistory.of(false);
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations });
    this.isBeingSet = false;
  }

  /**
   * Each line is a number from 1, or 0 for none.
   * @param {number} lit
   * @param {number} suspect
   * @param {number} inView
   */
  mark(lit, suspect, inView) {
    const { doc } = this.view.state;
    /** @param {number} line */
    const startOf = (line) => (line >= 1 && line <= doc.lines ? [doc.line(line).from] : []);
    const lines = [
      ...startOf(lit).map((at) => Decoration.line({ class: "lit", attributes: { "aria-current": "step" } }).range(at)),
      ...startOf(suspect).map((at) => Decoration.line({ class: "suspect" }).range(at)),
      ...startOf(suspect).map((at) => doc.lineAt(at)).filter(({ text }) => text.trim())
        .map(({ text, to }) => Decoration.mark({ class: "underlined" }).range(to - text.trimStart().length, to)),
    ];
    this.view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
    startOf(inView).forEach((at) => this.scrollTo(at));
  }

  /**
   * Scrolls only the editor. CodeMirror's `scrollIntoView` would also scroll the page, and move the buttons.
   * @param {number} position
   */
  scrollTo(position) {
    this.view.requestMeasure({
      key: this,
      read: ({ scrollDOM, state }) => {
        const { top, height } = this.view.lineBlockAt(Math.min(position, state.doc.length));
        const isInView = top >= scrollDOM.scrollTop + height && top + 2 * height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
        return isInView ? undefined : top - (scrollDOM.clientHeight - height) / 2;
      },
      write: (top, { scrollDOM }) => top === undefined || scrollDOM.scrollTo({ top }),
    });
  }

  destroy() {
    this.view.destroy();
  }
}

/** @param {ConstructorParameters<typeof Editor>} settings */
export const openEditor = (...settings) => new Editor(...settings);
