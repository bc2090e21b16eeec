import type { Kind } from '../../domain/claim';
import type { Metric, Tally } from '../../domain/tally';
import { Writes, type Store } from '../../store/store';
import type { Job, Profile } from '../../store/tables';
import { dayOf } from '../../text/dates';
import type { Transcript } from './chats';
import { withoutWords } from './forgotten-words';
import { PROFILE_KEY, type State } from './state';

/** One change to the state, and the single transaction that stores it. */
export class Change {
  readonly writes = new Writes();
  /** The stored chats that it has saved, as they were before. */
  readonly chatsBefore = new Map<string, Transcript>();
  private readonly counted: [keyof Tally, by: number][] = [];
  private isVisible = false;

  constructor(
    readonly state: State,
    readonly store: Store,
    readonly now: number,
  ) {}

  setProfile(changes: Partial<Profile>): void {
    this.writes.put('profile', PROFILE_KEY, Object.assign(this.state.profile, changes));
    this.announce();
  }

  async saveChat({ chat, turns }: Transcript): Promise<void> {
    const { key } = chat;
    const before = await this.state.chats.get(key);
    if (before && !this.chatsBefore.has(key)) this.chatsBefore.set(key, before);
    // The site writes the title from the first message.
    const title = turns[0]?.withheld ? '' : chat.title;
    const transcript = withoutWords(this.state, { chat: { ...chat, title }, turns }, before?.turns);
    this.state.turnIndex.note(key, before, transcript);
    return this.state.chats.save(this.writes, transcript);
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
    if (this.state.ledger.shelf.save(this.writes)) this.announce();
    await this.state.turnIndex.save(this.writes);
    this.state.tombstones.save(this.writes);
    await this.store.write(this.writes);
    this.state.chats.written();
    return this.isVisible;
  }
}
