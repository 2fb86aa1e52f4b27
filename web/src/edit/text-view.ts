import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic, Ruleset } from "attrition-engine";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import type { Project } from "../site/project";
import { ProjectElement } from "../site/project-element";
import { complete } from "./completion";
import { bringCardsInStep } from "./editing";
import textView from "./text-view.css";
import { treeOf } from "./tree";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--help)" },
  { tag: tags.number, color: "var(--focus)" },
  { tag: tags.atom, color: "var(--accent)", fontWeight: "600" },
]);

/** The word that a diagnostic points at. The engine counts characters, and the editor UTF-16 units. */
function rangeOf(doc: Text, { line, column }: Diagnostic) {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const start = [...text].slice(0, Math.max(0, column - 1)).join("").length;
  const length = /^\w+|^"[^"]*"|^./.exec(text.slice(start))?.[0].length ?? 0;
  return { from: from + start, to: from + start + length };
}

/** The smallest change that makes one text the other, so that the cursor and the scroll stay put. */
function difference(old: string, next: string) {
  const shorter = Math.min(old.length, next.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

/** The ruleset's text, with the engine's errors and warnings in place. */
@element("attrition-text-view")
export class TextView extends ProjectElement {
  static override styles = [base, textView];

  #editor: EditorView | undefined;
  #opening: Project["opening"] | undefined;
  #following = false;
  /** The last rules that loaded before the typing began. */
  #beforeTyping: { source: string; rules: Ruleset } | undefined;

  async point(diagnostic: Diagnostic): Promise<void> {
    await this.updateComplete;
    if (!this.#editor) return;
    const { from, to } = rangeOf(this.#editor.state.doc, diagnostic);
    this.#editor.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.#editor.focus();
  }

  protected override updated(): void {
    const { draft, opening, errors, problem, description } = this.project;
    const root = this.renderRoot as ShadowRoot;
    this.#editor ??= new EditorView({ parent: root, root });
    const editor = this.#editor;
    // Undo must not bring one project's text into another.
    if (opening !== this.#opening) {
      editor.setState(this.#state(draft.source));
      this.#beforeTyping = undefined;
    }
    this.#opening = opening;

    const text = editor.state.doc.toString();
    const source = draft.source.replace(/\r\n?/g, "\n");
    this.#following = true;
    if (text !== source) this.#beforeTyping = undefined;
    if (text !== source) editor.dispatch({ changes: difference(text, source) });
    this.#following = false;

    const found = (problem ? errors : description.warnings).filter(
      ({ file, line }) => file === "ruleset" && line > 0,
    );
    editor.dispatch(
      setDiagnostics(
        editor.state,
        found.map((each) => ({
          ...rangeOf(editor.state.doc, each),
          severity: each.severity,
          message: each.message,
        })),
      ),
    );
  }

  #type(source: string): void {
    const { project } = this;
    this.#beforeTyping ??= { source: project.loaded.source, rules: project.rules };
    project.type(source);
  }

  /** Cards are left alone until then, so that nothing changes under the cursor. */
  #leave(): void {
    const { project } = this;
    const before = this.#beforeTyping;
    if (!before) return;
    project.change({});
    if (project.problem) return;
    this.#beforeTyping = undefined;
    bringCardsInStep(project, { tree: treeOf(before.source), rules: before.rules });
  }

  #state(doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        history(),
        StreamLanguage.define(toml),
        syntaxHighlighting(colours),
        autocompletion({ icons: false, override: [(context) => complete(this.project, context)] }),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The ruleset's text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !this.#following) this.#type(state.doc.toString());
        }),
        EditorView.domEventHandlers({ blur: () => this.#leave() }),
      ],
    });
  }
}
