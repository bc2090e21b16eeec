// The part of a record that is equal in all stores after a full sync. Each store computes the rest, or hashes it with
// its own key.
import { pick, sortBy } from 'es-toolkit';
import type { SavedChat, SavedClaim, SavedProfile, SyncRecord } from '../../domain/backup';
import { recallingVersionOf } from '../../domain/chat';
import { movedAtOf } from '../../domain/claim';
import { choicesIn } from '../state/choices';
import { identityOf } from '../state/tombstone-table';

function ofClaim({ entry: stored }: SavedClaim): unknown {
  const { source, held, ...claim } = stored.claim;
  const from = source && { ...source, mark: pick(source.mark, ['at', 'letters', 'restored']) };
  return { ...claim, from, held: Boolean(held), actions: stored.actions, filedAt: movedAtOf(stored) };
}

const ofClaims = (claims: SavedClaim[]): unknown[] =>
  sortBy(claims, [({ entry: stored }) => stored.claim.id]).map(ofClaim);

const ofChat = ({ chat, turns, claims }: SavedChat): unknown => ({
  ...pick(chat, ['key', 'owner', 'space', 'refiledAt', 'recalling', 'lives']),
  ...(turns.length > 0 && pick(chat, ['title', 'retitledAt'])),
  unseen: Boolean(chat.unseen),
  recallingVersion: recallingVersionOf(chat),
  pauses: sortBy(chat.pauses, ['from']),
  sent: sortBy(chat.sent, ['key']).map(({ key, seen }) => [key, seen]),
  turns: turns.map(({ turn }) => [
    turn.id,
    turn.text,
    turn.at,
    turn.restored?.at ?? 0,
    ...[turn.provisional, turn.withheld, turn.wasPaused, turn.text && turn.unquotable, turn.text && turn.readBy].map(
      Boolean,
    ),
  ]),
  claims: ofClaims(claims),
});

const ofProfile = (profile: SavedProfile): unknown => ({
  choices: Object.fromEntries(choicesIn(profile)),
  versions: profile.versions,
  hashKeys: profile.hashKeys.toSorted(),
  signingKeys: (profile.signingKeys ?? []).map(({ code }) => code).toSorted(),
  requests: sortBy(profile.requests ?? [], ['id']).map(({ id, owner, subject, erased, exceptAt, isAmbiguous }) => [
    id,
    owner,
    ...(subject || erased ? [Boolean(isAmbiguous), erased?.toSorted() ?? [], exceptAt?.toSorted() ?? []] : []),
  ]),
});

function partOf(record: SyncRecord): unknown {
  switch (record.type) {
    case 'profile':
      return ofProfile(record);
    case 'share': {
      const { share, space, versions, claims } = record;
      const named = choicesIn({ settings: {}, owners: [], spaces: [space] }).get(`space/${space.id}`);
      return [{ ...share, own: share.own.toSorted() }, named, space.joinedAt, versions, ofClaims(claims)];
    }
    case 'chat':
      return ofChat(record);
    case 'claim':
      return ofClaim(record);
    case 'sent':
      return [record.key, record.value.chat, record.value.block];
    case 'tombstones':
      return [record.key, record.value.map(identityOf).toSorted()];
  }
}

/** The JSON round trip makes a missing field equal to an undefined one. */
export const comparablePart = (record: SyncRecord): unknown => JSON.parse(JSON.stringify(partOf(record)));
