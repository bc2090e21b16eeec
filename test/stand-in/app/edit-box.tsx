import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Message } from '../conversation';
import { send } from './state';

export function EditBox({ message, ...marks }: { message: Message }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <div class="edit-box" {...marks}>
      <textarea ref={box} defaultValue={message.text} aria-label="Edit" />
      <button onClick={() => send(box.current!.value, message.parent)}>Save</button>
    </div>
  );
}
