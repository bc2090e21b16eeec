// A record is stored as a tree of pieces that are named by their hashes, so a new message adds few to a long chat.
import { toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { chunk, mapValues } from 'es-toolkit';

const LONGEST_INLINE = 500;
const LONGEST_LIST = 16;

/** JSON, in which each array starts with what it stands for: a list, lists to be joined, or a piece stored apart. */
export type Tree =
  string | number | boolean | null | { [key: string]: Tree } | ['list' | 'join', ...Tree[]] | ['piece', string];

/** By hash. */
export type Pieces = Map<string, Tree>;

export const hashOf = (text: string): string => toBase64(sha256(utf8ToBytes(text)).subarray(0, 15));

/** Equal JSON values give equal trees, in whatever order their keys are. The pieces are added to `pieces`. */
export function treeOf(value: unknown, pieces: Pieces): Tree {
  function apart(tree: Tree): Tree {
    const text = JSON.stringify(tree);
    if (text.length <= LONGEST_INLINE) return tree;
    const hash = hashOf(text);
    pieces.set(hash, tree);
    return ['piece', hash];
  }
  function listOf(type: 'list' | 'join', items: Tree[]): Tree {
    if (items.length <= LONGEST_LIST) return apart([type, ...items]);
    const lists = chunk(items, LONGEST_LIST).map((some) => apart([type, ...some]));
    return listOf('join', lists);
  }
  function split(one: unknown): Tree {
    if (Array.isArray(one)) return listOf('list', one.map(split));
    if (typeof one !== 'object' || one === null) return apart((one ?? null) as Tree);
    const fields = Object.entries(one).filter(([, field]) => field !== undefined);
    const sorted = fields.toSorted(([a], [b]) => (a < b ? -1 : 1));
    return apart(Object.fromEntries(sorted.map(([key, field]) => [key, split(field)])));
  }
  return split(value);
}

/** The hashes of all the pieces that a tree needs, as far as `pieces` can tell. */
export function hashesIn(tree: Tree | undefined, pieces: Pieces, found = new Set<string>()): Set<string> {
  if (typeof tree !== 'object' || tree === null) return found;
  if (!Array.isArray(tree) || tree[0] !== 'piece')
    for (const part of Object.values(tree)) hashesIn(part, pieces, found);
  else if (!found.has(tree[1])) hashesIn(pieces.get(tree[1]), pieces, found.add(tree[1]));
  return found;
}

/** All of its pieces must be there. */
export function valueOf(tree: Tree, pieces: Pieces): unknown {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (!Array.isArray(tree)) return mapValues(tree, (field) => valueOf(field, pieces));
  if (tree[0] === 'piece') return valueOf(pieces.get(tree[1])!, pieces);
  const items = tree.slice(1).map((item) => valueOf(item, pieces));
  return tree[0] === 'join' ? items.flat() : items;
}
