// Layout components for library pages.
import type { ComponentChildren, JSX } from 'preact';

export const PageHeader = ({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element => (
  <div class="page-header">
    <h1>{title}</h1>
    {children}
  </div>
);

/** A centred, scrolling column. A page that is a single list does not need it. */
export const PageBody = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="page-body">
    <div class="stack">{children}</div>
  </div>
);

/** A heading above a card. Each child is one row of the card. */
export const Group = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <section class="group">
    <h2>{title}</h2>
    <div class="card">{children}</div>
  </section>
);
