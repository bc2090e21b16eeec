import type { ComponentChildren, JSX } from 'preact';
import type { MemoryDetail } from '../../../domain/protocol/library';
import { isShared, UNSORTED } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { optionsOf, Select, type Options } from '../../components/field';
import { withToast } from '../../components/toast';
import { formatDay, formatPercent } from '../../format';
import { accountOptions, spaceOptions } from '../scopes';
import { topicNames } from '../topics';
import { useMove } from '../use-move';
import { memoryWording } from '../wording';

function formatConfidence(confidence: number): string {
  const { yours, sure, fair, unsure } = memoryWording.value.sureness;
  if (confidence === 1) return yours;
  return `${confidence >= 0.85 ? sure : confidence >= 0.75 ? fair : unsure} · ${formatPercent(confidence)}`;
}

export function Properties({ memory }: { memory: MemoryDetail }): JSX.Element {
  const words = memoryWording.value;
  const { id, owner, space, sending, reason, topic, confidence, uses, usedAt, validUntil } = memory;
  const unsorted: Options<string> = space === UNSORTED ? [[UNSORTED, words.unsorted]] : [];
  const spaces = [...unsorted, ...spaceOptions(owner)];
  const { move, dialog, target } = useMove();
  const accounts = accountOptions();

  const rows: [string, ComponentChildren][] = [
    [words.reason, reason],
    [
      words.sending,
      <Select
        label={words.sending}
        value={sending}
        options={optionsOf(words.rules)}
        onChange={(rule) => withToast(ask('setSending', { id, rule }), words.ruleChanged)}
      />,
    ],
    [
      words.space,
      spaces.length > 1 && !isShared(space) && (
        <Select label={words.space} value={target ?? space} options={spaces} onChange={(to) => move([id], to)} />
      ),
    ],
    [words.account, accounts.length > 1 && new Map(accounts).get(owner)],
    [words.topic, topic && topicNames.value[topic]],
    [words.confidence, !isShared(space) && formatConfidence(confidence)],
    [words.uses, usedAt ? words.used(uses, formatDay(usedAt)) : words.neverUsed],
    [words.validUntil, validUntil && formatDay(validUntil)],
  ];
  return (
    <>
      <dl class="properties">
        {rows
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt class="faint">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {dialog}
    </>
  );
}
