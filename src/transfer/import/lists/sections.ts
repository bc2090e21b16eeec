import { isItem, type ListPart } from './list-item';

export interface OutlineLine {
  text: string;
  /** A title is context for the lines under it, not a statement. */
  isTitle?: boolean;
  children: OutlineNode[];
}
export type OutlineNode = OutlineLine | { parts: ListPart[] };

export const isStatement = (node: OutlineNode): boolean => 'text' in node || node.parts.some(isItem);

/** A title's section ends at the next title of the same or a lower rank. Headings have ranks 1 to 6. */
export const RANK = { tag: 6.5, bold: 7, italic: 8, label: 9 };

/** Builds one level of the outline from its blocks, in order. */
export class Sections {
  readonly nodes: OutlineNode[] = [];
  private readonly open: { rank: number; line: OutlineLine }[] = [];

  add(node: OutlineNode): void {
    (this.open.at(-1)?.line.children ?? this.nodes).push(node);
  }

  addAll(nodes: OutlineNode[]): void {
    for (const node of nodes) this.add(node);
  }

  start(rank: number, text: string, isTitle = true): void {
    const line = { text, isTitle, children: [] };
    this.end(rank);
    this.add(line);
    this.open.push({ rank, line });
  }

  end(rank: number): void {
    while ((this.open.at(-1)?.rank ?? 0) >= rank) this.open.pop();
  }

  /** The last line that ends in a colon, if nothing is under it yet. */
  get emptyLabel(): OutlineLine | undefined {
    const last = this.open.at(-1);
    return last?.rank === RANK.label && last.line.children.length === 0 ? last.line : undefined;
  }
}
