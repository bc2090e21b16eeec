import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EditBox } from '../../app/edit-box';
import { exchanges, type Exchange } from '../../app/exchanges';
import { chat, send } from '../../app/state';
import { words } from '../../app/switches';
import { Custom } from './element';

const PAGE = 10;

function Query({ prompt, isLast }: Exchange): JSX.Element {
  const [editing, setEditing] = useState(false);
  return (
    <Custom tag="user-query">
      {editing ? (
        <EditBox message={prompt} />
      ) : (
        <div class="bubble query-text">
          <span class="cdk-visually-hidden">{words.said}</span>
          {prompt.text.split('\n').map((line) => (
            <p class="query-text-line">{line ? ` ${line} ` : <br />}</p>
          ))}
        </div>
      )}
      {isLast && (
        <button class="edit" onClick={() => setEditing(true)}>
          Edit
        </button>
      )}
    </Custom>
  );
}

function Response({ prompt, answer, isStreaming }: Exchange): JSX.Element {
  if (isStreaming && !answer?.text) return <Custom tag="pending-request">…</Custom>;
  return (
    <Custom tag="model-response" class="reply">
      <Custom tag="model-thoughts" class="sr-only">
        <Custom tag="message-content">
          <div class="markdown">Weighing it up.</div>
        </Custom>
      </Custom>
      <Custom tag="message-content">
        <div class="markdown" aria-busy={isStreaming}>
          {answer?.text.split('\n\n').map((part) => (
            <p>{part}</p>
          ))}
        </div>
      </Custom>
      <button class="retry" onClick={() => send(undefined, prompt.id)}>
        Retry
      </button>
    </Custom>
  );
}

/** Older exchanges load on request and then stay mounted. An edited exchange keeps its id and only its text changes. */
export function Transcript(): JSX.Element {
  const [first, setFirst] = useState(exchanges.value.length - PAGE);
  return (
    <div class="transcript reversed">
      <section role="feed">
        {first > 0 && (
          <button class="older" onClick={() => setFirst(first - PAGE)}>
            Earlier messages
          </button>
        )}
        {exchanges.value.map(
          (exchange, index) =>
            index >= first && (
              <div key={exchange.prompt.id} class="conversation-container" id={`${chat.value?.id}${index}`}>
                <Query {...exchange} />
                <Response {...exchange} />
              </div>
            ),
        )}
      </section>
    </div>
  );
}
