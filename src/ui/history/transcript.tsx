import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TurnRow } from '../../domain/protocol/history';
import { Button } from '../components/button';
import { useAsk } from '../components/use-ask';
import { formatDay, formatTime } from '../format';
import { errorMessage } from '../refusals';
import type { OpenedChat } from './chat-list';
import { Markdown } from './markdown';
import { Highlighted } from './highlighted';
import { historyWording } from './wording';

const PAGE_SIZE = 40;

function TurnText({ turn, query }: { turn: TurnRow; query: string }): JSX.Element {
  if (!turn.text) return <i class="faint">{historyWording.value.notStored}</i>;
  if (turn.role === 'assistant') return <Markdown text={turn.text} query={query} />;
  return (
    <p dir="auto">
      <Highlighted {...turn} />
    </p>
  );
}

function Turns({ chat, query, index, page }: OpenedChat & { page: number }): JSX.Element {
  const words = historyWording.value;
  const { value: turns, error } = useAsk('readTurns', { chat, query, offset: page * PAGE_SIZE, limit: PAGE_SIZE });
  const found = useRef<HTMLLIElement>(null);
  useLayoutEffect(
    () => (found.current?.querySelector('mark') ?? found.current)?.scrollIntoView({ block: 'center' }),
    [turns !== undefined],
  );
  // Consecutive messages that were not stored are shown as one gap.
  const shown = turns?.filter(({ text }, i) => text || turns[i - 1]?.text !== '');
  return (
    <>
      {!!error && <li class="error">{errorMessage(error)}</li>}
      {shown?.map((turn) => (
        <li
          key={turn.index}
          ref={turn.index === index ? found : undefined}
          class={`turn ${turn.role}`}
          aria-current={turn.index === index || undefined}
        >
          <p class="caption">
            <strong>{words.speakers[turn.role]}</strong> · {formatDay(turn.at)} {formatTime(turn.at)}
          </p>
          <TurnText turn={turn} query={query} />
        </li>
      ))}
    </>
  );
}

/** Opens at the matching turn, and loads more turns one page at a time. */
export function Transcript({ opened, turnCount }: { opened: OpenedChat; turnCount: number }): JSX.Element {
  const words = historyWording.value;
  const start = Math.floor((opened.index ?? 0) / PAGE_SIZE);
  const [[first, last], setPages] = useState<[number, number]>([start, start]);
  return (
    <>
      {first > 0 && <Button onClick={() => setPages([first - 1, last])}>{words.earlier}</Button>}
      <ol class="stack">
        {range(first, last + 1).map((page) => (
          <Turns key={page} {...opened} page={page} />
        ))}
      </ol>
      {(last + 1) * PAGE_SIZE < turnCount && <Button onClick={() => setPages([first, last + 1])}>{words.later}</Button>}
    </>
  );
}
