// Which account and project a page, a chat or a typed memory belongs to.
import type { Chat } from '../../domain/chat';
import type { Client } from '../../domain/client';
import type { Place } from '../../domain/protocol/page';
import { Refusal } from '../../domain/refusal';
import {
  defaultAccount,
  lastSeenAccount,
  NO_ACCOUNT,
  PERSONAL,
  sameScope,
  siteKey,
  siteOf,
  UNSORTED,
  type Scope,
  type Space,
} from '../../domain/scope';
import { HOUR } from '../../domain/time';
import type { Profile } from '../../store/tables';
import { withoutSecrets } from '../../text/secrets';
import type { Change } from './change';
import type { Transcript } from './chats';
import type { State } from './state';

export const chatKeyOf = ({ site, chatId }: Place): string | undefined => chatId && siteKey(site, chatId);

/** A chat keeps the account that it was first seen under, even if another tab has since signed in to a different one. */
export function scopeOf({ site, account, project }: Place, chat?: Chat): Scope {
  const known = { none: PERSONAL, unknown: chat?.space ?? UNSORTED };
  return {
    owner: chat && !chat.unseen ? chat.owner : siteKey(site, account),
    space: typeof project === 'string' ? known[project] : siteKey(site, project.id),
  };
}

export const blankChat = (key: string, site: string, scope: Scope): Transcript => ({
  chat: {
    key,
    site,
    ...scope,
    url: '',
    title: '',
    turnCount: 0,
    updatedAt: 0,
    capturedAt: 0,
    pauses: [],
    recalling: true,
    sent: [],
  },
  turns: [],
});

/** The stored chat at a place, or a new empty one. */
export async function openTranscript(state: State, place: Place & { chatId: string }): Promise<Transcript> {
  const key = siteKey(place.site, place.chatId);
  return (await state.chats.get(key)) ?? blankChat(key, place.site, scopeOf(place));
}

/** Undefined before the first message has made the chat. */
export const transcriptAt = async (state: State, { chatId, ...place }: Place): Promise<Transcript | undefined> =>
  chatId ? openTranscript(state, { ...place, chatId }) : undefined;

/** An account and those that the user has linked to it. */
export function linkedAccounts({ owners }: Pick<Profile, 'owners'>, owner: string): string[] {
  const link = owners.find(({ id }) => id === owner)?.link;
  return link ? owners.filter((other) => other.link === link).map(({ id }) => id) : [owner];
}

/** Whether memories in these two scopes may merge and replace each other. Linked accounts have one personal space. */
export const mayMergeScopes = (profile: Profile, a: Scope, b: Scope): boolean =>
  sameScope(a, b) ||
  (a.space === PERSONAL && b.space === PERSONAL && linkedAccounts(profile, a.owner).includes(b.owner));

/** The scopes whose memories and chats may go to a chat in the given scope. */
export function scopesVisibleFrom(profile: Profile, { owner, space }: Scope): Scope[] {
  // A chat whose project is unknown might be in an isolated project.
  const isIsolated = profile.spaces.some(
    (other) => other.isolated && (space === UNSORTED ? other.owner === owner : other.id === space),
  );
  const personal = isIsolated ? [] : linkedAccounts(profile, owner).map((id) => ({ owner: id, space: PERSONAL }));
  return withShared(profile, space === PERSONAL || space === UNSORTED ? personal : [{ owner, space }, ...personal]);
}

/** Adds the shared spaces that are attached to these scopes. */
export function withShared(profile: Profile, own: Scope[]): Scope[] {
  const shared = profile.spaces.filter((other) =>
    own.some((scope) => scope.owner === other.owner && scope.space === other.goesWith),
  );
  return [...own, ...shared.map((other) => ({ owner: other.owner, space: other.id }))];
}

/** Imported chats go to an account on their own site, unless there is none or the user has chosen another account. */
export function importAccount(profile: Profile, site: string, atStart: string): string {
  const isSettled = profile.settings.owner || siteOf(atStart) === site;
  const onSite = isSettled ? undefined : lastSeenAccount(profile.owners.filter((owner) => owner.site === site));
  return onSite ?? (atStart || defaultAccount(profile));
}

export async function adoptUnassigned(change: Change, owner: string): Promise<void> {
  const { profile, graph } = change.state;
  graph.move(
    graph.claimIndex.all().filter(({ claim }) => claim.owner === NO_ACCOUNT),
    { owner },
  );
  change.setProfile({ spaces: profile.spaces.map((project) => ({ ...project, owner: project.owner || owner })) });
  if (profile.requests)
    change.setProfile({ requests: profile.requests.map((record) => ({ ...record, owner: record.owner || owner })) });
  if (profile.clients) {
    const adopted = ({ grant }: Client): Client['grant'] => grant && { ...grant, owner: grant.owner || owner };
    change.setProfile({ clients: profile.clients.map((client) => ({ ...client, grant: adopted(client) })) });
  }
  await change.state.chats.adopt(change.writes, owner);
}

/** Records the account and project of a page. The first account adopts everything that was stored without one. */
export async function recordPlace(change: Change, place: Place): Promise<void> {
  const { profile } = change.state;
  const { owner, space } = scopeOf(place);
  const known = profile.owners.find(({ id }) => id === owner);
  if (profile.owners.length === 0) await adoptUnassigned(change, owner);
  if (known && change.now - known.lastSeenAt <= HOUR) {
    // Not announced: pages greet on every change, so two accounts' windows would trigger each other endlessly.
    known.lastSeenAt = change.now;
  } else {
    const seen = { id: owner, site: place.site, name: '', ...known, lastSeenAt: change.now };
    change.setProfile({ owners: [...profile.owners.filter((other) => other !== known), seen] });
  }
  if (typeof place.project === 'object') recordProject(change, { owner, space }, place.project.name);
}

export function recordProject(change: Change, { owner, space }: Scope, givenName?: string): void {
  const { profile } = change.state;
  const project = profile.spaces.find(({ id }) => id === space);
  const name = givenName === undefined || project?.isRenamed ? (project?.name ?? '') : withoutSecrets(givenName);
  if (project?.name === name && project.owner === owner) return;
  change.setProfile({
    spaces: [
      ...profile.spaces.filter((other) => other !== project),
      { id: space, isolated: false, ...project, owner, name },
    ],
  });
}

export function knownSpace({ spaces }: Profile, id: string): Space {
  const space = spaces.find((known) => known.id === id);
  if (!space) throw new Refusal('space-not-found', 'That space is not known.');
  return space;
}
