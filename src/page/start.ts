import { effect, signal, untracked } from '@preact/signals';
import { browser } from 'wxt/browser';
import type { ContentScriptContext } from 'wxt/utils/content-script-context';
import type { TabRequest } from '../domain/protocol/page';
import { onStoreChange } from '../platform/changes';
import type { Site } from '../sites/site';
import { Capture } from './capture';
import { checkSite } from './check-site';
import { foldBlock, toggleFold, unfold } from './fold';
import { receiveNotes } from './handover';
import { watchComposer } from './health';
import { Notes } from './notes';
import { Notices } from './notices';
import { Offer } from './offer';
import { mountOverlay } from './overlay/mount';
import { Presence } from './presence';
import { RequestNotes } from './request-notes';
import { readDraft } from './send/editor-text';
import { Sender } from './send/sender';
import { sweepStrayBlocks } from './send/stray-blocks';
import { findBlocks } from '../text/block';
import { wordingFor } from './wording';

/** However busy the page is, it is looked at no more often than this. */
const LOOK_EVERY_MS = 80;
const FAILURES_TO_REPORT = 3;

/** Runs Keepsake in a tab, until the extension is updated or removed, or the site is turned off. */
export function startPage(site: Site, context: ContentScriptContext): void {
  const presence = new Presence(site);
  const notes = new Notes();
  const requests = new RequestNotes();
  const notices = new Notices();
  const pickerOpen = signal(false);
  const offer = signal(new Offer(presence.follow()));
  const sender = new Sender(site, presence, offer, notices);
  const checkComposer = watchComposer(site, presence);
  const sweep = sweepStrayBlocks(site.composer, context.signal, noteEdit);
  const placeOverlay = mountOverlay(
    { site, presence, offer, notes, requests, notices, pickerOpen, enterHint: sender.enterHint },
    sender.typeAhead.box,
    context.signal,
  );
  let capture: Capture;
  let failures = 0;
  let lookPending = false;

  function look(): void {
    lookPending = false;
    const visit = presence.follow();
    // A send can be held before the background has first answered.
    if (presence.settings.value?.consented !== false) placeOverlay();
    sender.check();
    checkComposer();
    if (!presence.settings.value?.consented) return;
    capture.check();
    sweep(sender.isHolding);
    void receiveNotes(site, visit, () => presence.follow() === visit);
    const editor = site.composer.editor();
    const draft = editor && site.transcript.shows(visit.route.chatId) ? readDraft(editor) : '';
    // A draft that has a block of its own gets no other.
    if (!sender.isHolding) offer.value.follow(findBlocks(draft).length > 0 ? '' : draft);
    if (draft) presence.stayAwake();
    for (const prompt of site.transcript.prompts()) foldBlock(prompt, wordingFor(presence.settings.value.language));
  }

  /** An edited message is sent by the site alone, and takes the place of what the receipt is for. */
  function noteEdit(hadBlock: boolean): void {
    const { choices } = presence.follow();
    if (hadBlock || choices.shown.length > 0) notices.show('edit');
    choices.receipt.value = [];
  }

  function lookSoon(): void {
    if (!lookPending) context.setTimeout(look, LOOK_EVERY_MS);
    lookPending = true;
  }

  /** Runs `react` now and whenever `watched` would give something new. */
  function when(watched: () => unknown, react: () => unknown): void {
    let last: unknown;
    const stop = effect(() => {
      const now = watched();
      if (now !== last) untracked(react);
      last = now;
    });
    context.onInvalidated(stop);
  }

  function beginVisit(): void {
    const visit = presence.visit.value;
    void capture?.end();
    pickerOpen.value = false;
    requests.keepOnly(visit.route.chatId);
    offer.value = new Offer(visit);
    capture = new Capture(site, visit, {
      onRead(understood) {
        failures = understood ? 0 : failures + 1;
        presence.captureLost.value = failures >= FAILURES_TO_REPORT;
      },
      onNotStored: (cause) => notices.show(cause),
      onCaptured(place, since) {
        visit.choices.sentSinceCapture.clear();
        offer.value.invalidate();
        void notes.fetch(place, since);
        void requests.fetch(place);
      },
    });
    void presence.greet();
  }

  /** A hidden tab catches up when it is next shown. */
  function greetIfSeen(): void {
    if (!document.hidden) void presence.greet();
  }

  async function handle(request: TabRequest): Promise<unknown> {
    if (request.type === 'describe') return presence.describe();
    if (request.type === 'checkSite') return checkSite(site, presence);
    if (request.type === 'nameAccount') return presence.nameAccount(request.account);
    if (request.type === 'turnOff') return request.site === site.id && context.abort();
    if (request.type === 'openPicker') pickerOpen.value = true;
    else if (request.learned.length === 0) notices.show('not-remembered');
    else notes.show(request.learned, presence.describe().place);
    return placeOverlay();
  }

  function answer(request: TabRequest, _sender: unknown, reply: (value: unknown) => void): true {
    // Without a reply, whoever asked would wait for ever.
    void handle(request).then(reply, () => reply(undefined));
    return true;
  }

  when(() => presence.visit.value, beginVisit);
  when(
    () => presence.health.value,
    () => presence.greet('known'),
  );
  when(
    () => JSON.stringify([presence.visit.value.destination.value, presence.visit.value.state.value]),
    () => {
      offer.value.invalidate();
      lookSoon();
    },
  );
  when(
    () => presence.pageUnknown.value && !!presence.settings.value?.consented,
    () => (presence.pageUnknown.value ? notices.show('unknown-page') : notices.hide('unknown-page')),
  );
  const stopFollowingStore = onStoreChange(() => {
    offer.value.invalidate();
    void notes.refresh();
    if (!document.hidden) void presence.greet('known');
  });
  browser.runtime.onMessage.addListener(answer);
  context.onInvalidated(() => {
    sender.end();
    // This ends the tries and prefetches that are under way.
    presence.visit.value.state.value = undefined;
    unfold(document);
    // An orphan has lost these with the rest of the extension.
    if (!browser.runtime?.id) return;
    stopFollowingStore();
    browser.runtime.onMessage.removeListener(answer);
  });

  const observer = new MutationObserver(lookSoon);
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  context.onInvalidated(() => observer.disconnect());

  const early = { capture: true };
  // Reading `isValid` is what tells an orphaned script that it is one.
  const guardSend = (event: KeyboardEvent | MouseEvent): unknown => context.isValid && sender.intercept(event);
  for (const type of ['keydown', 'click'] as const) {
    context.addEventListener(window, type, guardSend, early);
    context.addEventListener(window, type, toggleFold, early);
  }
  for (const type of ['keydown', 'keyup'] as const) {
    context.addEventListener(window, type, (event) => sender.noteModifier(event), early);
  }
  for (const type of [
    'keydown',
    'keyup',
    'selectionchange',
    'popstate',
    'resize',
    'transitionend',
    'visibilitychange',
  ]) {
    context.addEventListener(window, type, lookSoon, early);
  }
  context.addEventListener(window, 'pagehide', () => {
    sender.end();
    capture.saveBeforeClosing();
  });
  // Firefox drops what is sent as late as `pagehide`.
  context.addEventListener(window, 'beforeunload', () => capture.saveBeforeClosing());
  // The model takes a while to wake, so it starts at the first sign of a message.
  for (const type of ['focusin', 'keydown']) context.addEventListener(window, type, () => presence.stayAwake(), early);
  context.addEventListener(window, 'focus', greetIfSeen);
  context.addEventListener(document, 'visibilitychange', greetIfSeen);
}
