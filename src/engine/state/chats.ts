import { chunk, memoize } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import { NO_ACCOUNT } from '../../domain/scope';
import type { Store, Writes } from '../../store/store';
import { sortable } from '../../store/tables';
import { hasAccents } from '../../text/occurrences';

const PAGE_SIZE = 64;
const KEPT_AT_HAND = 12;

/** A chat with its active branch. Neither is changed in place. */
export interface Transcript {
  chat: Chat;
  turns: Turn[];
}

const pagePrefix = (chat: string): string => `${encodeURIComponent(chat)}/`;

/** Stored chats, with the last few kept in memory because every recall reads the open one. */
export class Chats {
  private readonly atHand = new Map<string, Promise<Transcript | undefined>>();
  private readonly unwritten = new Set<string>();
  private readonly known = new Map<string, Chat>();
  private isListed = false;
  private adoptedAccount = NO_ACCOUNT;

  constructor(private readonly store: Store) {}

  get(key: string): Promise<Transcript | undefined> {
    return this.keep(key, this.atHand.get(key) ?? this.read(key));
  }

  /** Every chat without its turns. The list is read once, and then follows each save. */
  async all(): Promise<ReadonlyMap<string, Chat>> {
    if (this.isListed) return this.known;
    for (const [key, chat] of await this.store.list('chats')) if (!this.known.has(key)) this.known.set(key, chat);
    this.isListed = true;
    return this.known;
  }

  /** For one request's scattered turns: it reads only their pages, and each of those once. */
  turnReader(): (key: string, index: number) => Promise<Turn | undefined> {
    const pageAt = memoize((pageKey: string) => this.store.get('turns', pageKey));
    return async (key, index) =>
      this.atHand.has(key)
        ? (await this.atHand.get(key))?.turns[index]
        : (await pageAt(pagePrefix(key) + sortable(Math.floor(index / PAGE_SIZE), 4)))?.[index % PAGE_SIZE];
  }

  /** Writes only the pages that differ from what is stored. */
  async save(writes: Writes, transcript: Transcript): Promise<void> {
    const { key } = transcript.chat;
    const isBlank = transcript.turns.every(({ text }) => !text) || undefined;
    const isUnaccented = !transcript.turns.some(({ text }) => hasAccents(text));
    const chat = { ...transcript.chat, turnCount: transcript.turns.length, isBlank, isUnaccented };
    const [before, after] = [chunk((await this.get(key))?.turns ?? [], PAGE_SIZE), chunk(transcript.turns, PAGE_SIZE)];
    for (let number = 0; number < Math.max(before.length, after.length); number++) {
      const [old, page, pageKey] = [before[number], after[number], pagePrefix(key) + sortable(number, 4)];
      if (!page) writes.delete('turns', pageKey);
      else if (old?.length !== page.length || page.some((turn, i) => turn !== old[i]))
        writes.put('turns', pageKey, page);
    }
    writes.put('chats', key, chat);
    this.known.set(key, chat);
    this.unwritten.add(key);
    void this.keep(key, Promise.resolve({ chat, turns: transcript.turns }));
  }

  /** Removes a chat that has no turns left. */
  drop(writes: Writes, key: string): void {
    writes.delete('chats', key);
    this.known.delete(key);
    this.unwritten.add(key);
    void this.keep(key, Promise.resolve(undefined));
  }

  /** Gives the chats that have no owner to this one. They may be a whole import, so no turn is read. */
  async adopt(writes: Writes, owner: string): Promise<void> {
    this.adoptedAccount = owner;
    this.atHand.clear();
    for (const [key, chat] of await this.all()) {
      if (chat.owner !== NO_ACCOUNT) continue;
      this.known.set(key, { ...chat, owner });
      writes.put('chats', key, { ...chat, owner });
    }
  }

  /** Lets go of older chats, once what was saved has reached the store. */
  written(): void {
    this.unwritten.clear();
    for (const key of [...this.atHand.keys()].slice(0, -KEPT_AT_HAND)) this.atHand.delete(key);
  }

  private keep(key: string, transcript: Promise<Transcript | undefined>): Promise<Transcript | undefined> {
    this.atHand.delete(key);
    this.atHand.set(key, transcript);
    const [oldest] = this.atHand.keys();
    if (this.atHand.size > KEPT_AT_HAND && !this.unwritten.has(oldest!)) this.atHand.delete(oldest!);
    return transcript;
  }

  private async read(key: string): Promise<Transcript | undefined> {
    const [chat, pages] = await Promise.all([
      this.store.get('chats', key),
      this.store.list('turns', { prefix: pagePrefix(key) }),
    ]);
    return (
      chat && { chat: { ...chat, owner: chat.owner || this.adoptedAccount }, turns: pages.flatMap(([, page]) => page) }
    );
  }
}
