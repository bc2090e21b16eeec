import { expect, test } from 'vitest';
import versions from '../../training/weights/versions.json';
import heads from './head-weights.json';

test('the heads were fitted to the shipped retriever', () => expect(heads.retriever).toBe(versions.retriever));
