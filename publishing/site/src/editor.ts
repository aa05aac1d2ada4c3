// The editor of a code cell.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const FROM_THE_BOOK = Annotation.define<boolean>();
const LABEL = "Python code. Shift+Enter runs it. To leave, press Escape and then Tab.";

/** Tells the style sheet how far each line is indented. If it wrapped further left, it would seem to leave its block. */
const indents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const spaces = text.length - text.trimStart().length;
    marks.push(Decoration.line({ attributes: { style: `--indent: ${spaces}ch` } }).range(from));
  }
  return Decoration.set(marks);
});

export class Editor {
  private readonly view: EditorView;

  constructor(onType: (text: string) => void, onRun: () => void) {
    const run = () => {
      onRun();
      return true;
    };
    const keys = [{ key: "Shift-Enter", run }, { key: "Mod-Enter", run }, indentWithTab];
    this.view = new EditorView({
      extensions: [
        keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
        history(),
        python(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        indents,
        EditorView.contentAttributes.of({ "aria-label": LABEL, tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          const typed = update.transactions.some((change) => change.docChanged && !change.annotation(FROM_THE_BOOK));
          if (typed) onType(this.text);
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    if (insert === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: FROM_THE_BOOK.of(true) });
  }
}
