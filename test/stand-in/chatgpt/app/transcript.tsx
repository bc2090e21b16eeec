import type { Editor } from '@tiptap/core';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EditBox } from '../../app/edit-box';
import { createEditor, textOf } from '../../app/editor';
import { exchanges, type Exchange } from '../../app/exchanges';
import { send } from '../../app/state';
import { words } from '../../app/switches';
import type { Message } from '../../conversation';
import { isNewLayout } from './switches';

const MOUNTED_EXCHANGES = 4;

/** A form with the same attributes as the composer. */
function RichEditBox({ message }: { message: Message }): JSX.Element {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  function save(event?: Event): void {
    event?.preventDefault();
    void send(textOf(editor.current!), message.parent);
  }
  useLayoutEffect(() => {
    const marks = { 'data-composer-markdown': '' };
    const created = createEditor({ element: mount.current!, text: message.text, marks, onEnter: save });
    editor.current = created;
    return () => created.destroy();
  }, []);
  return (
    <form class="edit-box" onSubmit={save}>
      <div ref={mount} />
      <button type="submit">Save</button>
    </form>
  );
}

function Prompt({ message }: { message: Message }): JSX.Element {
  const [editing, setEditing] = useState(false);
  if (editing) return isNewLayout ? <RichEditBox message={message} /> : <EditBox message={message} />;
  const marks = isNewLayout
    ? { 'data-user-message-bubble': '' }
    : { 'data-message-author-role': 'user', 'data-message-id': message.id };
  return (
    <div class="user">
      <h4 class="sr-only">{words.said}</h4>
      <div class="bubble" {...marks}>
        <div class="whitespace-pre-wrap">{message.text}</div>
        <button class="sr-only">Show more</button>
      </div>
      <button class="edit" onClick={() => setEditing(true)}>
        Edit
      </button>
    </div>
  );
}

function Answer({ message: { id, text, parent } }: { message: Message }): JSX.Element {
  const [marks, textMarks] = isNewLayout
    ? [{ 'data-chatgpt-selection-message-id': id }, { 'data-markdown-text-style': 'assistant-message' }]
    : [{ 'data-message-author-role': 'assistant', 'data-message-id': id }, { class: 'markdown' }];
  return (
    <div class="reply" {...marks}>
      <div {...textMarks}>
        {text.split('\n\n').map((part) => (
          <p>{part}</p>
        ))}
      </div>
      <button class="retry" onClick={() => send(undefined, parent)}>
        Retry
      </button>
    </div>
  );
}

function Turn({ prompt, answer, isStreaming }: Exchange): JSX.Element {
  const messages = [<Prompt message={prompt} />, answer && <Answer key={answer.id} message={answer} />];
  return isNewLayout ? (
    <div data-turn-key={prompt.id} data-talvt-turn-state={isStreaming ? 'in_progress' : 'complete'}>
      {messages}
    </div>
  ) : (
    <>
      {messages.map((message, index) => (
        <section data-testid={`conversation-turn-${index}`}>{message}</section>
      ))}
    </>
  );
}

export const Transcript = (): JSX.Element => (
  <div class="transcript reversed" data-app-action-timeline-scroll>
    <section role="feed">
      {exchanges.value.slice(-MOUNTED_EXCHANGES).map((exchange) => (
        <Turn key={exchange.prompt.id} {...exchange} />
      ))}
    </section>
  </div>
);
