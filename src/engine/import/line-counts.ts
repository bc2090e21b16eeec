import { groupBy, uniq } from 'es-toolkit';
import type { ImportRecord, LineCounts } from '../../domain/protocol/import';
import type { State } from '../state/state';

/** Counted from the store each time, because the never-list and merging apply only after a line has been read. */
export async function lineCounts({ chats, graph, jobs }: State): Promise<(record: ImportRecord) => LineCounts> {
  const lines = [...(await chats.all()).values()].filter(
    ({ listed, turnCount, isBlank }) => listed && turnCount > 0 && !isBlank,
  );
  const byImport = groupBy(lines, ({ imports }) => imports?.at(-1) ?? '');
  return ({ id, at }) => {
    const keys = new Set(byImport[id]?.map(({ key }) => key));
    const storedClaims = [...keys].flatMap((key) => graph.fromChat(key));
    const linked = storedClaims.filter(({ links }) => links);
    const created = uniq(linked.flatMap(({ claim }) => graph.memories.find(claim.id) ?? [])).filter(({ claims }) =>
      claims.every((claim) => keys.has(claim.source?.chat ?? '') || claim.at > at),
    );
    const mentions = created.filter(({ mention }) => mention).length;
    return {
      memories: created.length - mentions,
      mentions,
      unread: [...keys].filter((key) => jobs.has(key)).length + storedClaims.length - linked.length,
      refused: [...keys].filter((key) => !jobs.has(key) && graph.fromChat(key).length === 0).length,
      merged: linked.length - created.length,
    };
  };
}
