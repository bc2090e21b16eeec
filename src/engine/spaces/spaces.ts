import { isConversation } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { ScopeCount } from '../../domain/protocol/spaces';
import { sharedSpace, type Scope, type Space } from '../../domain/scope';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import { knownSpace } from '../state/scopes';

/** What is kept of an erased space. An isolated project must still be isolated when it is next opened. */
export const remainsOf = (space: Space): Space[] => (space.isolated ? [{ ...space, name: '', isRenamed: false }] : []);

export async function countByScope(context: Context): Promise<ScopeCount[]> {
  const { graph, chats } = await context.state();
  const counts = new Map<string, ScopeCount>();
  function count({ owner, space }: Scope, what: 'memories' | 'chats'): void {
    const key = `${owner}/${space}`;
    if (!counts.has(key)) counts.set(key, { owner, space, memories: 0, chats: 0 });
    counts.get(key)![what]++;
  }
  for (const memory of graph.memories.all) if (!memory.mention) count(memory, 'memories');
  for (const chat of (await chats.all()).values()) if (isConversation(chat)) count(chat, 'chats');
  return [...counts.values()];
}

export function changeSpace(context: Context, { space: id, name, isolated }: RequestOf<'changeSpace'>): Promise<void> {
  return context.change((change) => {
    const { profile } = change.state;
    const space = knownSpace(profile, id);
    const defaultName = profile.shares?.find(({ charter }) => sharedSpace(charter.id) === id)?.charter.name ?? '';
    const changed = {
      ...space,
      ...(name !== undefined && { name: withoutSecrets(name || defaultName), isRenamed: name !== '' }),
      isolated: isolated ?? space.isolated,
    };
    change.setProfile({ spaces: profile.spaces.map((other) => (other === space ? changed : other)) });
  });
}
