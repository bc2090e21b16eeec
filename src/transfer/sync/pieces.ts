// A record is stored as a tree of pieces named by their hashes, so a new message adds only a few pieces to a long chat.
import { toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { chunk, mapValues } from 'es-toolkit';

const MAX_INLINE_LENGTH = 500;
const MAX_LIST_LENGTH = 16;

/** JSON in which each array starts with a tag: a list, lists to concatenate, or a reference to a piece. */
export type Tree =
  string | number | boolean | null | { [key: string]: Tree } | ['list' | 'join', ...Tree[]] | ['piece', string];

/** By hash. */
export type PiecesByHash = Map<string, Tree>;

export const hashOf = (text: string): string => toBase64(sha256(utf8ToBytes(text)).subarray(0, 15));

/** Equal JSON values give equal trees, whatever the order of their keys. New pieces are added to `pieces`. */
export function treeOf(value: unknown, pieces: PiecesByHash): Tree {
  function toPiece(tree: Tree): Tree {
    const text = JSON.stringify(tree);
    if (text.length <= MAX_INLINE_LENGTH) return tree;
    const hash = hashOf(text);
    pieces.set(hash, tree);
    return ['piece', hash];
  }
  function listOf(type: 'list' | 'join', items: Tree[]): Tree {
    if (items.length <= MAX_LIST_LENGTH) return toPiece([type, ...items]);
    const lists = chunk(items, MAX_LIST_LENGTH).map((some) => toPiece([type, ...some]));
    return listOf('join', lists);
  }
  function split(one: unknown): Tree {
    if (Array.isArray(one)) return listOf('list', one.map(split));
    if (typeof one !== 'object' || one === null) return toPiece((one ?? null) as Tree);
    const fields = Object.entries(one).filter(([, field]) => field !== undefined);
    const sorted = fields.toSorted(([a], [b]) => (a < b ? -1 : 1));
    return toPiece(Object.fromEntries(sorted.map(([key, field]) => [key, split(field)])));
  }
  return split(value);
}

/** The hashes of the pieces that a tree needs. It cannot look inside pieces that are missing from `pieces`. */
export function hashesIn(tree: Tree | undefined, pieces: PiecesByHash, found = new Set<string>()): Set<string> {
  if (typeof tree !== 'object' || tree === null) return found;
  if (!Array.isArray(tree) || tree[0] !== 'piece')
    for (const part of Object.values(tree)) hashesIn(part, pieces, found);
  else if (!found.has(tree[1])) hashesIn(pieces.get(tree[1]), pieces, found.add(tree[1]));
  return found;
}

/** Rebuilds the value. All of its pieces must be present. */
export function valueOf(tree: Tree, pieces: PiecesByHash): unknown {
  if (typeof tree !== 'object' || tree === null) return tree;
  if (!Array.isArray(tree)) return mapValues(tree, (field) => valueOf(field, pieces));
  if (tree[0] === 'piece') return valueOf(pieces.get(tree[1])!, pieces);
  const items = tree.slice(1).map((item) => valueOf(item, pieces));
  return tree[0] === 'join' ? items.flat() : items;
}
