import { expect, test } from 'vitest';
import versions from '../../training/weights/versions.json';
import gate from './gate-weights.json';

test('the gate was fitted to the shipped retriever', () => expect(gate.retriever).toBe(versions.retriever));
