import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EditBox } from '../../app/edit-box';
import { chat, send, viewedLeaf } from '../../app/state';
import { words } from '../../app/switches';
import type { Message } from '../../conversation';
import { merged, switches, testId } from './switches';

/** A row mounts before its key is set. */
function useLateKey(key: string): string | undefined {
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return merged && mounted ? key : undefined;
}

const earlierVersionOf = (message: Message): Message | undefined => {
  const siblings = chat.value!.messages.filter(({ parent }) => parent === message.parent);
  return siblings[siblings.findIndex(({ id }) => id === message.id) - 1];
};

export function UserRow({ message }: { message: Message }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const earlier = earlierVersionOf(message);
  return (
    <div class="user" data-cds="UserMessage" data-turn-key={useLateKey(message.id)}>
      <h3 class="sr-only" data-find-omitted>
        {words.said}: {message.text}
      </h3>
      {editing ? (
        <EditBox message={message} {...testId('message-edit-box')} />
      ) : (
        <div class="bubble" {...testId('user-message')}>
          {message.text.split(/\n{2,}/).map((part) => (
            <p class="whitespace-pre-wrap">{part}</p>
          ))}
        </div>
      )}
      <div class="actions" {...testId('user-message-actions')}>
        {earlier && (
          <button class="earlier" onClick={() => (viewedLeaf.value = earlier.id)}>
            Previous version
          </button>
        )}
        <button class="edit" {...testId('user-message-edit')} onClick={() => setEditing(true)}>
          Edit
        </button>
      </div>
    </div>
  );
}

export function ReplyRow({ message, streaming }: { message: Message; streaming: boolean }): JSX.Element {
  const key = useLateKey(earlierVersionOf(message) ? message.id : `${message.parent}-hub-reply`);
  return (
    <div
      class="reply"
      {...(merged && { ...testId('assistant-message'), 'data-cds': 'AssistantMessage' })}
      data-turn-key={key}
      data-is-streaming={switches.streamingAttribute ? String(streaming) : undefined}
    >
      <h3 class="sr-only" data-find-omitted>
        Claude responded: {message.text.slice(0, 20)}
      </h3>
      <div class="sr-only" data-cds="TurnStatus" data-state="done">
        Thought for a moment
      </div>
      <div class={merged ? undefined : 'font-claude-response'}>
        {message.text.split('\n\n').map((part) => (
          <div class="standard-markdown" data-perf-reply-text={merged ? '' : undefined}>
            <p>{part}</p>
          </div>
        ))}
      </div>
      <div class="actions" role="toolbar" {...testId('message-actions')}>
        <span class="sr-only">{'\ue001'}</span>
        <button class="retry" {...testId('action-bar-retry')} onClick={() => send(undefined, message.parent)}>
          Retry
        </button>
      </div>
    </div>
  );
}
