import type { Engine } from '../../src/engine/engine';
import type { Result } from '../replay/play';
import type { Step } from '../replay/scenario';
import type { Figures } from './figures';

export interface Suite<Case extends { id: string; lang: string }> {
  cases(): Promise<Case[]>;
  steps(item: Case): Step[] | Promise<Step[]>;
  judge(item: Case, result: Result & { engine: Engine }, figures: Figures): void | Promise<void>;
}
