import { Editor, type JSONContent } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { reply, send, viewedLeaf } from './state';
import { isNarrow } from './switches';

const asDocument = (text: string): JSONContent => ({
  type: 'doc',
  content: text.split('\n').map((line) => ({ type: 'paragraph', content: line ? [{ type: 'text', text: line }] : [] })),
});

/** Reads the editor's state, not its DOM. */
export function textOf({ state }: Editor): string {
  const blocks = state.doc.children.map((node) => {
    if (node.type.name === 'codeBlock') return `\`\`\`\n${node.textContent}\n\`\`\``;
    if (node.type.name.endsWith('List')) return node.children.map((item) => `- ${item.textContent}`).join('\n');
    return node.textContent;
  });
  return blocks.join('\n').trim();
}

export async function submit(editor: Editor): Promise<void> {
  const text = textOf(editor);
  if (!text || reply.value || viewedLeaf.value) return;
  editor.commands.clearContent();
  if (!(await send(text))) editor.commands.setContent(asDocument(text));
}

interface EditorOptions {
  element: HTMLElement;
  text: string;
  /** The attributes that identify the site's editor. */
  marks: Record<string, string>;
  strayParagraph?: boolean;
  onEnter(): void;
  onChange?(text: string): void;
}

export function createEditor({ element, text, marks, strayParagraph, onEnter, onChange }: EditorOptions): Editor {
  let paragraphs = text.split('\n').length;
  const editor: Editor = new Editor({
    element,
    content: asDocument(text),
    injectCSS: false,
    autofocus: 'end',
    // With no hard breaks each line is a paragraph, and Firefox loses the breaks of one multi-line insert.
    extensions: [StarterKit.configure({ hardBreak: false, trailingNode: false, link: false })],
    editorProps: {
      attributes: { ...marks, role: 'textbox', 'aria-label': 'Message' },
      handleKeyDown(_view, event) {
        if (event.key !== 'Enter') return false;
        if (event.shiftKey || isNarrow()) {
          return editor.commands.first(({ commands }) => [
            () => commands.newlineInCode(),
            () => commands.splitListItem('listItem'),
            () => commands.splitBlock(),
          ]);
        }
        onEnter();
        return true;
      },
    },
    onUpdate() {
      const added = editor.state.doc.childCount - paragraphs;
      paragraphs += added;
      if (strayParagraph && added > 2) editor.commands.insertContentAt(0, { type: 'paragraph' });
      onChange?.(textOf(editor));
    },
  });
  return editor;
}
