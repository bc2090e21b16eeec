import { PreTrainedTokenizer } from '@huggingface/transformers';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { VOCABULARY_FILES } from '../../src/model/files';
import { SPECIAL_IDS } from '../../src/model/unigram';
import { BASE } from '../../tools/model/base';
import { fetchBaseFile } from '../../tools/model/fetch-base';
import { MODELS_FOLDER } from '../../tools/model/pack';
import { loadNodeVocabulary } from '../../tools/node-model';

const AWKWARD = [
  ...' \n\r\t，？（Ａ１～…ﬁ½㎏¨我的ｶﾞ한😀𠮷¶▁\u0301\u200D\u00A0\u0007',
  '👨‍👩‍👧',
  '🇵🇹',
  '</s>',
  'peanut',
  "I'm",
];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 30, size: 'max' });
const anyText = fc.oneof(awkwardText, fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
const SEEDED = { seed: 7, numRuns: 2000 };

let tokenizer;
let pieces;
beforeAll(async () => {
  ({ tokenizer } = await loadNodeVocabulary());
  pieces = readFileSync(join(MODELS_FOLDER, VOCABULARY_FILES.pieces), 'utf8').split('\n');
});

const tokenise = (text) => tokenizer.first(text, 5000);
const quoted = (text) => tokenise(text).map(({ span }) => span && text.slice(span.start, span.end));

test("splits the kept scripts the same way as the base model's tokenizer", async () => {
  const base = new PreTrainedTokenizer(JSON.parse(await fetchBaseFile(BASE.tokenizer)), {});
  for (const text of [
    "I'm coeliac, so  what can I bake? Ça dépend… ＡＢＣ ﬁne",
    '为什么 HW-4412 又失败了？好吧～（真的）',
    '来週、東京へ出張します。ｶﾀｶﾅ',
    '저는 땅콩 알레르기가 있어요',
    'const x = a?.b ?? 0x1F; // 😀',
  ]) {
    expect(tokenise(text).map(({ id }) => pieces[id])).toEqual(base.tokenize(text));
  }
});

test('the special tokens keep their ids', () => {
  expect(Object.values(SPECIAL_IDS).map((id) => pieces[id].slice(2))).toEqual(['<s>', '</s>', '<unk>']);
});

test('consecutive unknown characters are one token', () => {
  expect(tokenise('a𓀀𓀁').at(-1)).toEqual({ id: SPECIAL_IDS.unknown, span: { start: 1, end: 5 } });
});

test('consecutive line breaks are one token with no span', () => {
  const ids = (text) => tokenise(text).map(({ id }) => id);
  expect(ids('one\r\n\n\ntwo')).toEqual(ids('one ¶ two'));
  expect(quoted('one\r\n\n\ntwo').filter(Boolean)).toEqual(['one', 'two']);
});

test('spans refer to the original text, not its normalised form', () => {
  expect(quoted('ﬁne  ＯＫ cafe\u0301')).toEqual(['ﬁne', 'ＯＫ', 'cafe\u0301']);
});

test('text cannot produce a special token', () => {
  expect(tokenise('<s> a</s><pad><unk>').filter(({ id }) => id <= SPECIAL_IDS.unknown)).toEqual([]);
});

test('each span contains its piece, spans are in order, and none splits a character', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      let previous = { start: 0, end: 0 };
      for (const { id, span } of tokenise(text).filter((token) => token.span)) {
        const quote = text.slice(span.start, span.end);
        expect(span.start >= previous.start && span.end >= previous.end && span.end > span.start).toBe(true);
        expect(quote.isWellFormed()).toBe(true);
        const visible = (string) => string.normalize('NFKD').replace(/[▁\p{Cc}\p{M}]/gu, '');
        expect(visible(quote)).toContain(id === SPECIAL_IDS.unknown ? '' : visible(pieces[id]));
        previous = span;
      }
    }),
    SEEDED,
  );
});

test('every letter, digit and emoji is in a span', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const spans = tokenise(text).flatMap(({ span }) => span ?? []);
      for (const { index } of text.matchAll(/[\p{L}\p{N}\p{Emoji_Presentation}]/gu)) {
        expect(spans.some(({ start, end }) => start <= index && index < end)).toBe(true);
      }
    }),
    SEEDED,
  );
});
