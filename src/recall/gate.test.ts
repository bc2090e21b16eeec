import { expect, test } from 'vitest';
import versions from '../../training/weights/versions.json';
import gate from './gate-weights.json';
import introduction from './introduction-vectors.json';

test('the gate and the introduction were fitted to the shipped retriever', () =>
  expect([gate.retriever, introduction.retriever]).toEqual([versions.retriever, versions.retriever]));
