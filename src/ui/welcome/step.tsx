import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { commonWording } from '../wording';

interface StepProps {
  title: string;
  lead: string;
  children: ComponentChildren;
}

export function Step({ title, lead, children }: StepProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The previous step's button is gone, so move the focus to the heading.
  useLayoutEffect(() => heading.current!.focus(), []);
  return (
    <main class="step stack">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p class="lead faint">{lead}</p>
      </div>
      {children}
    </main>
  );
}

export const BackButton = ({ onClick }: { onClick(): void }): JSX.Element => (
  <div class="push">
    <Button variant="quiet" icon={ArrowLeft} onClick={onClick}>
      {commonWording.value.back}
    </Button>
  </div>
);
