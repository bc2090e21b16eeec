import { Editor, type JSONContent } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { switches, testId } from './switches';

const NARROW_PX = 640;

export const asDocument = (text: string): JSONContent => ({
  type: 'doc',
  content: text.split('\n').map((line) => ({ type: 'paragraph', content: line ? [{ type: 'text', text: line }] : [] })),
});

/** From the editor's state, not its DOM. */
export function textOf({ state }: Editor): string {
  const blocks = state.doc.children.map((node) => {
    if (node.type.name === 'codeBlock') return `\`\`\`\n${node.textContent}\n\`\`\``;
    if (node.type.name.endsWith('List')) return node.children.map((item) => `- ${item.textContent}`).join('\n');
    return node.textContent;
  });
  return blocks.join('\n').trim();
}

interface EditorOptions {
  element: HTMLElement;
  text: string;
  onEnter(): void;
  onChange(text: string): void;
}

export function createEditor({ element, text, onEnter, onChange }: EditorOptions): Editor {
  let paragraphs = text.split('\n').length;
  const editor: Editor = new Editor({
    element,
    content: asDocument(text),
    injectCSS: false,
    autofocus: 'end',
    // With no hard breaks each line is a paragraph, and Firefox loses the breaks of one multi-line insert.
    extensions: [StarterKit.configure({ hardBreak: false, trailingNode: false, link: false })],
    editorProps: {
      attributes: { ...testId('chat-input'), role: 'textbox', 'aria-label': 'Message' },
      handleKeyDown(_view, event) {
        if (event.key !== 'Enter') return false;
        if (event.shiftKey || innerWidth < NARROW_PX) {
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
      if (switches.strayParagraph && added > 2) editor.commands.insertContentAt(0, { type: 'paragraph' });
      onChange(textOf(editor));
    },
  });
  return editor;
}
