// "Check this site": tests each part of the open page that Keepsake relies on.
import { delay } from 'es-toolkit';
import type { SiteCheckResult, SitePart } from '../domain/site-check';
import type { Composer, Site } from '../sites/site';
import { openingLetters } from './opening-letters';
import type { TabTracker } from './tab-tracker';
import { appendBlock, clearEditor } from './send/editor-block';
import { readDraft } from './send/editor-text';
import { isEnabled } from './send/gestures';
import type { Visit } from './visit';
import { waitFor } from './wait';

const PROBE = 'Keepsake\nis checking this page';
const BUTTON_MS = 1000;

/** `works` is undefined for a part that cannot be tested now. */
const finding = (part: SitePart, works: boolean | undefined): SiteCheckResult => ({
  part,
  outcome: works === undefined ? 'untested' : works ? 'ok' : 'failed',
});

/** Types two lines and deletes them again. It does not type if the user has a draft. */
async function checkComposer(composer: Composer, isReplying: boolean): Promise<SiteCheckResult[]> {
  const editor = composer.editor();
  const mayType = !!editor && !isReplying && !readDraft(editor);
  if (mayType) appendBlock(composer, editor, PROBE);
  await delay(0);
  const readsBack = mayType ? readDraft(editor) === PROBE : undefined;
  const canSend = editor && !isReplying ? await waitFor(() => isEnabled(composer.sendButton()), BUTTON_MS) : undefined;
  if (mayType && openingLetters(readDraft(editor)) === openingLetters(PROBE)) clearEditor(editor);
  return [finding('editor', !!editor), finding('insertion', readsBack), finding('send', canSend)];
}

function checkTranscript({ transcript }: Site, { route }: Visit): SiteCheckResult[] {
  const { turns } = transcript.read();
  const has = (role: string): boolean | undefined =>
    route.chatId ? transcript.shows(route.chatId) && turns.some((turn) => turn.role === role) : undefined;
  return [finding('prompts', has('user')), finding('replies', transcript.isReplying() ? undefined : has('assistant'))];
}

async function checkRecord({ readChat }: Site, { place, isPrivate }: Visit): Promise<SiteCheckResult[]> {
  if (!readChat) return [];
  if (!place.value?.chatId || isPrivate.value) return [finding('record', undefined)];
  try {
    return [finding('record', (await readChat(place.value.account, place.value.chatId)).turns.length > 0)];
  } catch (error) {
    return [{ ...finding('record', false), cause: (error as Error).message }];
  }
}

export async function checkSite(site: Site, tracker: TabTracker): Promise<SiteCheckResult[]> {
  await tracker.greet();
  const visit = tracker.currentVisit();
  const { route, place, accountUnknown } = visit;
  return [
    finding('address', route.isChat),
    finding('account', place.value || accountUnknown.value ? !accountUnknown.value : undefined),
    ...(await checkComposer(site.composer, site.transcript.isReplying())),
    ...checkTranscript(site, visit),
    ...(await checkRecord(site, visit)),
  ];
}
