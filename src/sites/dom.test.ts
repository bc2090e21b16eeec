import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { outermost } from './dom';

it('finds the outermost rows of a long chat with one comparison for each element', () => {
  let comparisons = 0;
  const elementAt = (path) => ({ path, contains: (other) => ++comparisons > 0 && other.path.startsWith(path) });
  const elements = range(100).flatMap((row) => ['', 'a/', 'a/b/', 'c/'].map((part) => elementAt(`${row}/${part}`)));
  expect(outermost(elements)).toEqual(elements.filter((_, i) => i % 4 === 0));
  expect(comparisons).toBeLessThan(elements.length);
});
