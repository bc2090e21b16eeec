import { signal } from '@preact/signals';
import { render } from 'preact';
import { ask } from '../../platform/ask';
import { hasOpenMenu } from '../send/enter-key';
import { keepEmptyChildPositions } from './empty-children';
import { Overlay, type OverlayProps } from './overlay';
import type { Sentences } from './wording';

const HOST = 'keepsake-overlay';
const GAP_PX = 8;
const EVENTS_HIDDEN_FROM_SITE = ['keydown', 'keyup', 'keypress', 'beforeinput', 'input', 'paste', 'click'];

function createHost(): { host: HTMLElement; root: ShadowRoot } {
  // Firefox ends an old script without warning, which leaves its overlay behind.
  document.querySelector(HOST)?.remove();
  const host = document.createElement(HOST);
  // Closed, so that the site's scripts cannot reach memories that have not been sent.
  const root = host.attachShadow({ mode: 'closed' });
  // The second click of a double click would land on whatever the first one put there.
  const guard = (event: Event): unknown =>
    (event.isTrusted && (event as UIEvent).detail < 2) || event.stopPropagation();
  root.addEventListener('click', guard, true);
  // The caret stays in the composer.
  root.addEventListener('mousedown', (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  // Chat sites redirect typing from anywhere on the page to their composer.
  for (const type of EVENTS_HIDDEN_FROM_SITE) root.addEventListener(type, (event) => event.stopPropagation());
  return { host, root };
}

/** Returns a function that puts the overlay just above the composer, to be called whenever that may have moved. */
export function mountOverlay(
  props: Omit<OverlayProps, 'theme' | 'sentences' | 'isCovered'>,
  typeAhead: HTMLElement,
  ended: AbortSignal,
): () => void {
  const { composer } = props.site;
  const { host, root } = createHost();
  const theme = signal(props.site.theme());
  const sentences = signal<Record<string, Sentences>>();
  const isCovered = signal(true);
  const anchor = Object.assign(document.createElement('div'), { className: 'anchor' });
  const style = document.createElement('style');
  root.append(style, anchor, typeAhead);
  keepEmptyChildPositions();
  render(<Overlay {...props} {...{ theme, sentences, isCovered }} />, anchor);

  const resizes = new ResizeObserver(place);
  let observed: Element | null = null;

  let loading: Promise<void> | undefined;

  async function loadAssets(): Promise<void> {
    const assets = await ask('overlayAssets', {});
    style.textContent = assets.styles;
    sentences.value = assets.sentences as Record<string, Sentences>;
    if (!ended.aborted) place();
  }

  function place(): void {
    loading ??= loadAssets().catch(() => (loading = undefined));
    const frame = composer.frame();
    if (frame !== observed) {
      resizes.disconnect();
      if (frame) resizes.observe(frame);
      observed = frame;
    }
    isCovered.value = !frame || hasOpenMenu(composer.editor());
    if (!frame) return;
    if (!host.isConnected) document.body.append(host);
    typeAhead.style.colorScheme = theme.value = props.site.theme();
    const { left, top, width, height } = frame.getBoundingClientRect();
    Object.assign(anchor.style, { left: `${left}px`, width: `${width}px`, height: `${Math.max(0, top - GAP_PX)}px` });
    Object.assign(typeAhead.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }

  ended.addEventListener('abort', () => {
    resizes.disconnect();
    render(null, anchor);
    host.remove();
  });
  return place;
}
