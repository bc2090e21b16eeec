import { recallingVersionOf, type Chat } from '../../domain/chat';
import type { Kind } from '../../domain/claim';
import { sameScope } from '../../domain/scope';
import type { Metric, Tally } from '../../domain/tally';
import { nextVersion } from '../../domain/version';
import { Writes, type Store } from '../../store/store';
import { POPUP_CACHE_KEY, type Job, type Profile, type Restoring } from '../../store/tables';
import { dayOf } from '../../text/dates';
import type { Transcript } from './chats';
import { choicesIn, versionsAfter, versionsOf, type Choices } from './choices';
import { withoutWords } from './forgotten-words';
import { PROFILE_KEY, type State } from './state';

/** One change to the state, and the single transaction that stores it. */
export class Change {
  readonly writes = new Writes();
  /** The stored chats that it has saved, as they were before. */
  readonly chatsBefore = new Map<string, Transcript>();
  /** It is this browser's retention at work, so what it removes stays in other browsers. */
  isLocal = false;
  /** It is a step of this restore. Sync may merge between the steps, and after one that was never finished. */
  restoring?: Restoring;
  private readonly counted: [keyof Tally, by: number][] = [];
  private isVisible = false;

  constructor(
    readonly state: State,
    readonly store: Store,
    readonly now: number,
  ) {}

  /** Each choice that it changes gets a new version. A merge gives `versions`, and the `merged` choices that they describe. */
  setProfile(changes: Partial<Profile>, merged?: Choices): void {
    const { profile } = this.state;
    const before = (changes.settings ?? changes.owners ?? changes.spaces) && (merged ?? choicesIn(profile));
    if (before) profile.versions = versionsOf(profile);
    this.writes.put('profile', PROFILE_KEY, Object.assign(profile, changes));
    if (before) profile.versions = versionsAfter(profile, before, this.now);
    this.announce();
  }

  /** Notes when its title, scope and switch were changed, unless a merge has settled that. */
  async saveChat({ chat, turns }: Transcript, { isMerged = false } = {}): Promise<void> {
    const { key } = chat;
    const before = await this.state.chats.get(key);
    if (before && !this.chatsBefore.has(key)) this.chatsBefore.set(key, before);
    // The site writes the title from the first message.
    const title = turns[0]?.withheld ? '' : chat.title;
    const transcript = withoutWords(this.state, { chat: { ...chat, title }, turns }, before?.turns);
    this.state.turnIndex.note(key, before, transcript);
    const head = isMerged || this.isLocal ? transcript.chat : this.stamped(transcript.chat, before?.chat);
    return this.state.chats.save(this.writes, { ...transcript, chat: head });
  }

  /** Removes the last trace of a chat that has been saved without turns. */
  async dropChat(key: string): Promise<void> {
    this.state.turnIndex.note(key, await this.state.chats.get(key));
    this.state.chats.drop(this.writes, key);
  }

  setJob(job: Job): void {
    this.state.jobs.set(job.chat, job);
    this.writes.put('jobs', job.chat, job);
  }

  endJob(chat: string): void {
    this.state.jobs.delete(chat);
    this.writes.delete('jobs', chat);
  }

  /** -1 takes back a count that was made moments ago. */
  count(metric: Metric, kind: Kind, by: 1 | -1 = 1): void {
    this.counted.push([`${metric}/${kind}`, by]);
  }

  /** Open pages will hear of this change. One to claims or the profile is announced unasked. */
  announce(): void {
    this.isVisible = true;
  }

  /** Says whether open pages need to hear of it. */
  async commit(): Promise<boolean> {
    if (this.counted.length > 0) {
      const tally = (await this.store.get('tallies', dayOf(this.now))) ?? {};
      for (const [key, by] of this.counted) tally[key] = Math.max(0, (tally[key] ?? 0) + by);
      this.writes.put('tallies', dayOf(this.now), tally);
    }
    if (this.state.graph.claimIndex.save(this.writes)) this.announce();
    await this.state.turnIndex.save(this.writes);
    this.state.tombstones.save(this.writes);
    // In the same transaction, so that the cache can never hold what the user has forgotten.
    if (this.writes.rows.size > 0) this.writes.delete('popupCache', POPUP_CACHE_KEY);
    await this.store.write(this.writes);
    this.state.chats.written();
    return this.isVisible;
  }

  private stamped(chat: Chat, before?: Chat): Chat {
    const after = (last = 0): number => Math.max(this.now, last + 1);
    const hadTitle = before && Boolean(before.title || before.retitledAt);
    const isRetitled = hadTitle && chat.title !== before.title && chat.retitledAt === before.retitledAt;
    return {
      ...chat,
      ...(isRetitled && { retitledAt: after(before.retitledAt) }),
      ...(before && !sameScope(before, chat) && { refiledAt: after(before.refiledAt) }),
      ...(chat.recalling !== (before?.recalling ?? true) && {
        recallingVersion: nextVersion(before && recallingVersionOf(before), this.state.profile, this.now),
      }),
    };
  }
}
