import { describe, expect, it } from 'vitest';
import { kindsTakenBack } from './taking-back';

describe('taking a message back', () => {
  it('lets "scrap that" undo a choice but not an allergy', () => {
    expect(kindsTakenBack('actually, scrap that, make it shorter')).toEqual(['decision']);
  });
});
