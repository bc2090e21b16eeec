import { signal } from '@preact/signals';
import { render, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RecallItem } from '../../domain/recall';
import type { Choices } from '../../page/choices';
import { contextLines } from '../../page/overlay/context-lines';
import { Drawer } from '../../page/overlay/drawer';
import styles from '../../page/overlay/overlay.css?inline';
import { wordingFor } from '../../page/wording';
import { explainWhy } from '../memory/trial';
import { chosenLanguage } from '../overview';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const isDark = signal(prefersDark.matches);
prefersDark.addEventListener('change', ({ matches }) => (isDark.value = matches));

/** Renders in a shadow root, which the overlay's styles expect. */
function InOverlay({ children }: { children: ComponentChildren }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const theme = isDark.value ? 'dark' : 'light';
  useLayoutEffect(() => {
    render(
      <div class={`overlay ${theme}`}>
        <style>{styles}</style>
        {children}
      </div>,
      host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' }),
    );
  });
  return <div ref={host} class="practice-chip" />;
}

/** Like the chip on a chat page, but without feedback and the picker, which need a real chat. */
export function PracticeChip({ items, choices }: { items: RecallItem[]; choices: Choices }): JSX.Element {
  const words = wordingFor(chosenLanguage.value);
  const included = items.filter((item) => choices.isIncluded(item));
  const awaiting = items.filter((item) => choices.awaitsAnswer(item));
  const shown = included.length > 0 ? included : awaiting;
  const title =
    shown.length === 0 ? words.willSendNone : (shown === included ? words.willSend : words.mayHelp)(shown.length);
  const addAll = awaiting.length > 0 && (
    <button class="action" onClick={() => choices.decide(awaiting, true)}>
      {words.add}
    </button>
  );

  return (
    <InOverlay>
      <Drawer name="chip" title={title} preview={shown.map(({ text }) => text).join(' · ')} action={addAll}>
        {items.map((item) => {
          const isIncluded = included.includes(item);
          return (
            <li key={item.id} class={isIncluded ? 'item' : 'item muted'}>
              <div>
                <p class="text" dir="auto">
                  {item.text}
                </p>
                {contextLines(words, item).map((line) => (
                  <p class="text faint" dir="auto">
                    {line}
                  </p>
                ))}
                <p class="faint">{explainWhy(item.why)}</p>
              </div>
              <button
                class={isIncluded ? 'action quiet' : 'action'}
                aria-label={`${isIncluded ? words.leaveOut : words.add}: ${item.text}`}
                onClick={() => choices.decide([item], !isIncluded)}
              >
                {isIncluded ? words.leaveOut : words.add}
              </button>
            </li>
          );
        })}
      </Drawer>
    </InOverlay>
  );
}
