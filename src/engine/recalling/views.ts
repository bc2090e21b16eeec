// The memories for a message that asks for the profile, a subject or a period.
import { uniq } from 'es-toolkit';
import { HINTED } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { View } from '../../domain/model';
import { isShared, PERSONAL } from '../../domain/scope';
import { DAY, type Period } from '../../domain/time';
import type { Gated } from '../../recall/gate';
import { interleaved, sectionsOf } from '../../recall/profile';
import { periodAskedAbout } from '../../text/dates';
import type { RecallTarget } from './recall-target';
import { introductionOf } from './introduction';

/** What "coming up" means when the message names no time. */
const SOON = 45 * DAY;
/** A match needs `minChance`, and also `shareOfBest` times the chance of the best match. */
const SUBJECT = { minChance: 0.08, shareOfBest: 0.15, chats: 3 };
const PROJECT_LINES = 8;
/** More than a block can hold. */
const MAX_PER_SECTION = 100;

const newestFirst = (a: Memory, b: Memory): number => b.createdAt - a.createdAt;

const isOwnAndWanted = (target: RecallTarget, memory: Memory): boolean =>
  !isShared(memory.space) && target.shouldGet(memory);

function profileView(target: RecallTarget): Memory[] {
  const { graph } = target.state;
  const belongs = (memory: Memory): boolean =>
    (memory.confidence > HINTED || memory.safety) && isOwnAndWanted(target, memory);
  const sections = sectionsOf(graph.memories.newestFirst.filter(belongs));
  const ranked = interleaved(sections.map(([, memories]) => memories.slice(0, MAX_PER_SECTION)));
  return uniq([...introductionOf(graph, belongs), ...ranked]);
}

/** The best matches, and the other memories from their chats. Inside a project, also its latest decisions. */
function subjectView(target: RecallTarget, gated: Gated[]): Memory[] {
  const { graph } = target.state;
  const best = Math.max(...gated.map(({ chance }) => chance));
  const matches = gated
    .filter(({ chance }) => chance >= Math.max(SUBJECT.minChance, SUBJECT.shareOfBest * best))
    .toSorted((a, b) => Number(isShared(a.memory.space)) - Number(isShared(b.memory.space)) || b.chance - a.chance)
    .map(({ memory }) => memory);
  const chats = uniq(matches.flatMap(({ claims }) => claims.at(-1)!.source?.chat ?? [])).slice(0, SUBJECT.chats);
  const saidThere = chats
    .flatMap((chat) => graph.fromChat(chat))
    .flatMap(({ claim }) => graph.memories.find(claim.id) ?? [])
    .filter((memory) => target.shouldGet(memory));
  const { space } = target.scope;
  const decided =
    space === PERSONAL
      ? []
      : graph.memories.newestFirst.filter(
          (one) => one.space === space && one.kind === 'decision' && isOwnAndWanted(target, one),
        );
  return uniq([...matches, ...decided.slice(0, PROJECT_LINES), ...saidThere.toSorted(newestFirst)]);
}

/** What was planned for that time, and if it is past, what was said in it. */
function periodView(target: RecallTarget, { start, end }: Pick<Period, 'start' | 'end'>, now: number): Memory[] {
  const { newestFirst: all } = target.state.graph.memories;
  const isWithin = (from: number, to = from): boolean => from <= end && to >= start;
  // A memory about a whole year does not count as a plan for one week of it.
  const planned = all.filter(
    ({ period }) =>
      period && isWithin(period.start, period.end) && period.end - period.start <= Math.max(100 * DAY, end - start),
  );
  const said = end < now || start < now - 2 * DAY ? all.filter(({ createdAt }) => isWithin(createdAt)) : [];
  return uniq([
    ...planned.toSorted((a, b) => a.period!.start - b.period!.start),
    ...said.filter(({ mention }) => !mention),
    ...said,
  ]).filter((memory) => target.shouldGet(memory, start < now ? ['active', 'mention', 'expired'] : undefined));
}

export function memoriesInView(
  view: View,
  target: RecallTarget,
  message: string,
  gated: Gated[],
  now: number,
): Memory[] {
  if (view === 'profile') return profileView(target);
  if (view === 'subject') return subjectView(target, gated);
  return periodView(target, periodAskedAbout(message, now) ?? { start: now, end: now + SOON }, now);
}
