import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Importer } from './importer';
import { useFileDrops } from './file-drops';
import { importWording } from './wording';

/** Shown below every step after consent, so an import can run while the user continues. */
export function WelcomeImport(): JSX.Element {
  const words = importWording.value;
  const [id, section] = [useId(), useRef<HTMLElement>(null)];
  useFileDrops(() => section.current!.scrollIntoView());
  return (
    <section ref={section} class="welcome-import stack" aria-labelledby={id}>
      <div>
        <h2 id={id}>{words.welcomeTitle}</h2>
        <p class="faint">{words.lead}</p>
      </div>
      <Importer />
    </section>
  );
}
