import { UnexpectedFormat } from './site';

/**
 * The path from the root of a chat to `leaf`. Throws if a message is missing, because a partial branch would look as if
 * the earlier messages had been deleted.
 */
export function branchTo<Node>(
  leaf: string | null | undefined,
  nodes: Iterable<[id: string, node: Node]>,
  parentOf: (node: Node) => string | null | undefined,
): Node[] {
  const unvisited = new Map(nodes);
  const branch: Node[] = [];
  for (let id = leaf; id;) {
    const node = unvisited.get(id);
    if (!node) throw new UnexpectedFormat('The branch has a cycle or a missing message');
    unvisited.delete(id);
    branch.push(node);
    id = parentOf(node);
  }
  return branch.toReversed();
}

/** The newest message without children. Used when the data does not say which branch is shown. */
export function latestLeaf(nodes: { id: string; parent?: string | null; at?: number }[]): string | undefined {
  const parents = new Set(nodes.map(({ parent }) => parent));
  const leaves = nodes.filter(({ id }) => !parents.has(id));
  // No leaf means a cycle. Return any node, and `branchTo` will detect it.
  return (leaves.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).at(-1) ?? nodes.at(-1))?.id;
}
