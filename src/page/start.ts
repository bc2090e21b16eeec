import { effect, signal, untracked } from '@preact/signals';
import { browser } from 'wxt/browser';
import type { ContentScriptContext } from 'wxt/utils/content-script-context';
import type { TabRequest } from '../domain/protocol/page';
import { onStoreChange } from '../platform/changes';
import type { Site } from '../sites/site';
import { Capture } from './capture';
import { checkSite } from './check-site';
import { collapseBlock, toggleCollapsed, removeCollapsing } from './collapse';
import { insertChatNotes } from './handover';
import { watchComposer } from './health';
import { LearnedNotices } from './learned-notices';
import { Notices } from './notices';
import { DraftRecall } from './draft-recall';
import { mountOverlay } from './overlay/mount';
import { TabTracker } from './tab-tracker';
import { RequestNotices } from './request-notices';
import { readDraft } from './send/editor-text';
import { Sender } from './send/sender';
import { createStrayBlockRemover } from './send/stray-blocks';
import { findBlocks } from '../text/block';
import { wordingFor } from './wording';

/** The shortest time between two checks of the page, however often it changes. */
const CHECK_EVERY_MS = 80;
const FAILURES_TO_REPORT = 3;

/** Runs Keepsake in a tab, until the extension is updated or removed, or the site is turned off. */
export function startPage(site: Site, context: ContentScriptContext): void {
  const tracker = new TabTracker(site);
  const learnedNotices = new LearnedNotices();
  const requests = new RequestNotices();
  const notices = new Notices();
  const pickerOpen = signal(false);
  const draftRecall = signal(new DraftRecall(tracker.currentVisit()));
  const sender = new Sender(site, tracker, draftRecall, notices);
  const checkComposer = watchComposer(site, tracker);
  const removeStrayBlocks = createStrayBlockRemover(site.composer, context.signal, onEditOpened);
  const placeOverlay = mountOverlay(
    { site, tracker, draftRecall, learnedNotices, requests, notices, pickerOpen, enterHint: sender.enterHint },
    sender.typeAhead.box,
    context.signal,
  );
  let capture: Capture;
  let failures = 0;
  let isCheckScheduled = false;

  function checkPage(): void {
    isCheckScheduled = false;
    const visit = tracker.currentVisit();
    // A send can be held, and need the overlay, before the background has answered for the first time.
    if (tracker.settings.value?.consented !== false) placeOverlay();
    sender.check();
    checkComposer();
    if (!tracker.settings.value?.consented) return;
    capture.check();
    removeStrayBlocks(sender.isHolding);
    void insertChatNotes(site, visit, () => tracker.currentVisit() === visit);
    const editor = site.composer.editor();
    const draft = editor && site.transcript.shows(visit.route.chatId) ? readDraft(editor) : '';
    // A draft that already contains a block does not get another.
    if (!sender.isHolding) draftRecall.value.setDraft(findBlocks(draft).length > 0 ? '' : draft);
    if (draft) tracker.stayAwake();
    for (const prompt of site.transcript.prompts()) collapseBlock(prompt, wordingFor(tracker.settings.value.language));
  }

  /** The site sends an edited message without Keepsake. It replaces the message that the receipt describes. */
  function onEditOpened(hadBlock: boolean): void {
    const { choices } = tracker.currentVisit();
    if (hadBlock || choices.shown.length > 0) notices.show('edit');
    choices.receipt.value = [];
  }

  function scheduleCheck(): void {
    if (!isCheckScheduled) context.setTimeout(checkPage, CHECK_EVERY_MS);
    isCheckScheduled = true;
  }

  /** Runs `react` now and whenever the value of `watched` changes. */
  function watch(watched: () => unknown, react: () => unknown): void {
    let last: unknown;
    const stop = effect(() => {
      const now = watched();
      if (now !== last) untracked(react);
      last = now;
    });
    context.onInvalidated(stop);
  }

  function beginVisit(): void {
    const visit = tracker.visit.value;
    void capture?.end();
    pickerOpen.value = false;
    requests.keepOnly(visit.route.chatId);
    draftRecall.value = new DraftRecall(visit);
    capture = new Capture(site, visit, {
      onRead(understood) {
        failures = understood ? 0 : failures + 1;
        tracker.captureLost.value = failures >= FAILURES_TO_REPORT;
      },
      onNotStored: (cause) => notices.show(cause),
      onCaptured(place, since) {
        visit.choices.sentSinceCapture.clear();
        draftRecall.value.invalidate();
        void learnedNotices.fetch(place, since);
        void requests.fetch(place);
      },
    });
    void tracker.greet();
  }

  /** A hidden tab catches up when it is next shown. */
  function greetIfVisible(): void {
    if (!document.hidden) void tracker.greet();
  }

  async function handle(request: TabRequest): Promise<unknown> {
    if (request.type === 'describe') return tracker.describe();
    if (request.type === 'checkSite') return checkSite(site, tracker);
    if (request.type === 'nameAccount') return tracker.nameAccount(request.account);
    if (request.type === 'turnOff') return request.site === site.id && context.abort();
    if (request.type === 'openPicker') pickerOpen.value = true;
    else if (request.learned.length === 0) notices.show('not-remembered');
    else learnedNotices.show(request.learned, tracker.describe().place);
    return placeOverlay();
  }

  function answer(request: TabRequest, _sender: unknown, reply: (value: unknown) => void): true {
    // Reply after an error too, or the caller would wait for ever.
    void handle(request).then(reply, () => reply(undefined));
    return true;
  }

  watch(() => tracker.visit.value, beginVisit);
  watch(
    () => tracker.health.value,
    () => tracker.greet('known'),
  );
  watch(
    () => JSON.stringify([tracker.visit.value.recallPlace.value, tracker.visit.value.state.value]),
    () => {
      draftRecall.value.invalidate();
      scheduleCheck();
    },
  );
  watch(
    () => tracker.pageUnknown.value && !!tracker.settings.value?.consented,
    () => (tracker.pageUnknown.value ? notices.show('unknown-page') : notices.hide('unknown-page')),
  );
  const stopFollowingStore = onStoreChange(() => {
    draftRecall.value.invalidate();
    void learnedNotices.refresh();
    if (!document.hidden) void tracker.greet('known');
  });
  browser.runtime.onMessage.addListener(answer);
  context.onInvalidated(() => {
    sender.end();
    // This stops the captures and prefetches that are running.
    tracker.visit.value.state.value = undefined;
    removeCollapsing(document);
    // After an update or a removal, this script can no longer use the extension's APIs.
    if (!browser.runtime?.id) return;
    stopFollowingStore();
    browser.runtime.onMessage.removeListener(answer);
  });

  const observer = new MutationObserver(scheduleCheck);
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  context.onInvalidated(() => observer.disconnect());

  const early = { capture: true };
  // Reading `isValid` is how the script notices that the extension was updated or removed.
  const guardSend = (event: KeyboardEvent | MouseEvent): unknown => context.isValid && sender.intercept(event);
  for (const type of ['keydown', 'click'] as const) {
    context.addEventListener(window, type, guardSend, early);
    context.addEventListener(window, type, toggleCollapsed, early);
  }
  for (const type of ['keydown', 'keyup'] as const) {
    context.addEventListener(window, type, (event) => sender.trackModifier(event), early);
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
    context.addEventListener(window, type, scheduleCheck, early);
  }
  context.addEventListener(window, 'pagehide', () => {
    sender.end();
    capture.saveBeforeClosing();
  });
  // Firefox drops what is sent as late as `pagehide`.
  context.addEventListener(window, 'beforeunload', () => capture.saveBeforeClosing());
  // The model takes a while to load, so start it as soon as the user begins a message.
  for (const type of ['focusin', 'keydown']) context.addEventListener(window, type, () => tracker.stayAwake(), early);
  context.addEventListener(window, 'focus', greetIfVisible);
  context.addEventListener(document, 'visibilitychange', greetIfVisible);
}
