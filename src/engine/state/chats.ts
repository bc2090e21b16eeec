import { chunk, memoize } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import { NO_ACCOUNT } from '../../domain/scope';
import type { Store, Writes } from '../../store/store';
import { sortable } from '../../store/tables';
import { hasAccents } from '../../text/occurrences';

const PAGE_SIZE = 64;
const MAX_CACHED = 12;

/** A chat with its active branch. Neither is changed in place. */
export interface Transcript {
  chat: Chat;
  turns: Turn[];
}

const pagePrefix = (chat: string): string => `${encodeURIComponent(chat)}/`;

/** Stored chats, with the last few kept in memory because every recall reads the open one. */
export class Chats {
  private readonly cached = new Map<string, Promise<Transcript | undefined>>();
  private readonly unwritten = new Set<string>();
  private readonly chatsByKey = new Map<string, Chat>();
  private isListed = false;
  private adoptedAccount = NO_ACCOUNT;

  constructor(private readonly store: Store) {}

  get(key: string): Promise<Transcript | undefined> {
    return this.cache(key, this.cached.get(key) ?? this.read(key));
  }

  /** Every chat without its turns. The list is read once, and each save then updates it. */
  async all(): Promise<ReadonlyMap<string, Chat>> {
    if (this.isListed) return this.chatsByKey;
    for (const [key, chat] of await this.store.list('chats'))
      if (!this.chatsByKey.has(key)) this.chatsByKey.set(key, chat);
    this.isListed = true;
    return this.chatsByKey;
  }

  /** Returns a function that reads single turns. It loads only their pages, each once. */
  turnReader(): (key: string, index: number) => Promise<Turn | undefined> {
    const pageAt = memoize((pageKey: string) => this.store.get('turns', pageKey));
    return async (key, index) =>
      this.cached.has(key)
        ? (await this.cached.get(key))?.turns[index]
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
    this.chatsByKey.set(key, chat);
    this.unwritten.add(key);
    void this.cache(key, Promise.resolve({ chat, turns: transcript.turns }));
  }

  /** Removes a chat that has no turns left. */
  drop(writes: Writes, key: string): void {
    writes.delete('chats', key);
    this.chatsByKey.delete(key);
    this.unwritten.add(key);
    void this.cache(key, Promise.resolve(undefined));
  }

  /** Assigns the chats that have no account to this account. There may be very many, so no turn is read. */
  async adopt(writes: Writes, owner: string): Promise<void> {
    this.adoptedAccount = owner;
    this.cached.clear();
    for (const [key, chat] of await this.all()) {
      if (chat.owner !== NO_ACCOUNT) continue;
      this.chatsByKey.set(key, { ...chat, owner });
      writes.put('chats', key, { ...chat, owner });
    }
  }

  /** Call it after the write. It drops older chats from the cache. */
  afterWrite(): void {
    this.unwritten.clear();
    for (const key of [...this.cached.keys()].slice(0, -MAX_CACHED)) this.cached.delete(key);
  }

  private cache(key: string, transcript: Promise<Transcript | undefined>): Promise<Transcript | undefined> {
    this.cached.delete(key);
    this.cached.set(key, transcript);
    const [oldest] = this.cached.keys();
    if (this.cached.size > MAX_CACHED && !this.unwritten.has(oldest!)) this.cached.delete(oldest!);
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
