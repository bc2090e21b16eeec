import { UnknownShape } from './site';

/** The way from the root of a chat to `leaf`. A branch with a hole would withdraw all before the hole, so it is refused. */
export function branchTo<Node>(
  leaf: string | null | undefined,
  nodes: Iterable<[id: string, node: Node]>,
  parentOf: (node: Node) => string | null | undefined,
): Node[] {
  const unvisited = new Map(nodes);
  const branch: Node[] = [];
  for (let id = leaf; id;) {
    const node = unvisited.get(id);
    if (!node) throw new UnknownShape('The branch has a cycle or a missing message');
    unvisited.delete(id);
    branch.push(node);
    id = parentOf(node);
  }
  return branch.toReversed();
}

/** For a record that does not say which branch is shown: the newest message that nothing follows. */
export function latestLeaf(nodes: { id: string; parent?: string | null; at?: number }[]): string | undefined {
  const parents = new Set(nodes.map(({ parent }) => parent));
  const leaves = nodes.filter(({ id }) => !parents.has(id));
  // With no leaf there is a cycle, which the walk from any node will meet.
  return (leaves.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).at(-1) ?? nodes.at(-1))?.id;
}
