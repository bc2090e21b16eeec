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
import { withoutForgottenWords } from './forgotten-words';
import { PROFILE_KEY, type State } from './state';

/** One change to the state, and the single transaction that stores it. */
export class Change {
  readonly writes = new Writes();
  /** The chats that this change has saved, as they were before it. */
  readonly chatsBefore = new Map<string, Transcript>();
  /** This change applies this browser's retention settings, so other browsers keep what it removes. */
  isLocal = false;
  /** The restore that this change is a step of. Sync may merge between the steps, and after an unfinished restore. */
  restoring?: Restoring;
  private readonly counted: [keyof Tally, by: number][] = [];
  private isVisible = false;

  constructor(
    readonly state: State,
    readonly store: Store,
    readonly now: number,
  ) {}

  /** Each changed choice gets a new version. A merge passes `versions`, and the `merged` choices that they describe. */
  setProfile(changes: Partial<Profile>, merged?: Choices): void {
    const { profile } = this.state;
    const before = (changes.settings ?? changes.owners ?? changes.spaces) && (merged ?? choicesIn(profile));
    if (before) profile.versions = versionsOf(profile);
    this.writes.put('profile', PROFILE_KEY, Object.assign(profile, changes));
    if (before) profile.versions = versionsAfter(profile, before, this.now);
    this.notifyPages();
  }

  /** Also records when the chat's title, scope and recall switch changed, unless a merge supplies those times. */
  async saveChat({ chat, turns }: Transcript, { isMerged = false } = {}): Promise<void> {
    const { key } = chat;
    const before = await this.state.chats.get(key);
    if (before && !this.chatsBefore.has(key)) this.chatsBefore.set(key, before);
    // The site writes the title from the first message.
    const title = turns[0]?.withheld ? '' : chat.title;
    const transcript = withoutForgottenWords(this.state, { chat: { ...chat, title }, turns }, before?.turns);
    this.state.turnIndex.recordEdit(key, before, transcript);
    const head = isMerged || this.isLocal ? transcript.chat : this.withChangeTimes(transcript.chat, before?.chat);
    return this.state.chats.save(this.writes, { ...transcript, chat: head });
  }

  /** Deletes the row of a chat that has been saved without turns. */
  async dropChat(key: string): Promise<void> {
    this.state.turnIndex.recordEdit(key, await this.state.chats.get(key));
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

  /** Pass -1 to undo a recent count. */
  count(metric: Metric, kind: Kind, by: 1 | -1 = 1): void {
    this.counted.push([`${metric}/${kind}`, by]);
  }

  /** Tells open pages about this change. Changes to claims or the profile do so automatically. */
  notifyPages(): void {
    this.isVisible = true;
  }

  /** Returns whether open pages must be told. */
  async commit(): Promise<boolean> {
    if (this.counted.length > 0) {
      const tally = (await this.store.get('tallies', dayOf(this.now))) ?? {};
      for (const [key, by] of this.counted) tally[key] = Math.max(0, (tally[key] ?? 0) + by);
      this.writes.put('tallies', dayOf(this.now), tally);
    }
    if (this.state.graph.claimIndex.save(this.writes)) this.notifyPages();
    await this.state.turnIndex.save(this.writes);
    this.state.tombstones.save(this.writes);
    // In the same transaction, so that the cache can never hold what the user has forgotten.
    if (this.writes.rows.size > 0) this.writes.delete('popupCache', POPUP_CACHE_KEY);
    await this.store.write(this.writes);
    this.state.chats.afterWrite();
    return this.isVisible;
  }

  private withChangeTimes(chat: Chat, before?: Chat): Chat {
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
