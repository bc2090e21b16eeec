import { ask } from '../platform/ask';
import type { Site } from '../sites/site';
import { appendBlock } from './send/editor-block';
import type { Visit } from './visit';

const asked = new WeakSet<Visit>();

/** For "Continue in a new chat": types the old chat's notes into the new one. The user sends them. */
export async function insertChatNotes(site: Site, visit: Visit, isCurrent: () => boolean): Promise<void> {
  const place = visit.place.value;
  if (!place || place.chatId || visit.isPrivate.value || asked.has(visit) || !site.composer.editor()) return;
  asked.add(visit);
  const notes = await ask('takeNotes', { place }).catch(() => '');
  const editor = site.composer.editor();
  if (notes && editor && isCurrent()) appendBlock(site.composer, editor, notes);
}
