// The parts that a library page is laid out with.
import type { ComponentChildren, JSX } from 'preact';

export const PageHeader = ({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element => (
  <div class="page-header">
    <h1>{title}</h1>
    {children}
  </div>
);

/** A centred column that scrolls. A page that is one list needs none. */
export const PageBody = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="page-body">
    <div class="stack">{children}</div>
  </div>
);

/** A heading over a card, each child of which is one row. */
export const Group = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <section class="group">
    <h2>{title}</h2>
    <div class="card">{children}</div>
  </section>
);
