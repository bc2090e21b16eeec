import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RequestNotice } from '../../domain/protocol/chat-requests';
import { UNDO_MS } from '../../domain/time';
import type { RequestNotices, ShownRequest } from '../request-notices';
import type { Wording } from '../wording';
import { Icon, IconButton } from './icon';
import { useExpiry } from './use-expiry';

const UNDONE_MS = 3000;

interface Props<Note = RequestNotice> {
  words: Wording;
  shown: ShownRequest;
  note: Note;
  requests: RequestNotices;
}
type Question = Extract<RequestNotice, { type: 'question' }>;

function Outcome({ words, shown, note, requests }: Props<Exclude<RequestNotice, Question>>): JSX.Element {
  const { outcome } = shown;
  const dismiss = (): void => requests.dismiss(shown);
  const { token, hasTraces, texts = [] } = note.type === 'done' ? note : {};
  const done = note.type === 'done' ? words.requestDone[note.reach] : words.noneMatched;
  const titles = { undone: words.restored, failed: words.failed, 'too-late': words.tooLate, working: done };
  const isOpen = token && outcome !== 'undone';
  return (
    <div class="card line note" ref={useExpiry(outcome === 'undone' ? UNDONE_MS : UNDO_MS, dismiss)}>
      <Icon name={note.type === 'done' ? 'check' : 'info'} />
      <strong>{titles[outcome ?? 'working']}</strong>
      <span class="preview" dir="auto" title={texts.join('\n')}>
        {texts.join(' · ')}
      </span>
      {isOpen && hasTraces && (
        <button class="action quiet" onClick={() => requests.openTraces(shown, token)}>
          {words.findElsewhere}
        </button>
      )}
      {isOpen && outcome !== 'too-late' && (
        <button class="action" onClick={() => requests.undo(shown, token)}>
          {words.undo}
        </button>
      )}
      <IconButton icon="cross" label={words.close} onClick={dismiss} />
    </div>
  );
}

/** It stays until it is answered or closed. */
function QuestionCard({ words, shown, note: { question, meant }, requests }: Props<Question>): JSX.Element {
  const [ticked, setTicked] = useState<string[]>([]);
  const isChoice = meant.length > 1;
  const ids = isChoice ? ticked : meant.map(({ id }) => id);
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked, id]);
  return (
    <div class="card question">
      <div class="line note">
        <Icon name="info" />
        <strong>
          {shown.outcome === 'failed'
            ? words.failed
            : isChoice
              ? words.forgetWhich
              : words.requestQuestion[question.reach]}
        </strong>
        <span class="preview" dir="auto" title={isChoice ? undefined : meant[0]?.text}>
          {!isChoice && meant[0]?.text}
        </span>
        <button class="action quiet" onClick={() => requests.answer(shown, false)}>
          {words.keep}
        </button>
        <button
          class="action"
          disabled={isChoice && ids.length === 0}
          onClick={() => requests.answer(shown, true, ids)}
        >
          {ticked.length > 0 ? `${words.forget} ${ticked.length}` : words.forget}
        </button>
        <IconButton icon="cross" label={words.close} onClick={() => requests.dismiss(shown)} />
      </div>
      {isChoice &&
        meant.map(({ id, text }) => (
          <button
            key={id}
            class="summary"
            role="checkbox"
            aria-checked={ticked.includes(id)}
            title={text}
            onClick={() => toggle(id)}
          >
            <Icon name="check" />
            <span class="preview" dir="auto">
              {text}
            </span>
          </button>
        ))}
    </div>
  );
}

/** Shows the result of a request to forget or not to save, or asks what was meant. */
export const RequestCard = ({ note, ...props }: Props): JSX.Element =>
  note.type === 'question' ? <QuestionCard {...props} note={note} /> : <Outcome {...props} note={note} />;
