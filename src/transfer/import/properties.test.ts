import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  chatgptChat,
  chatgptMessage,
  claudeChat,
  claudeProject,
  fileOf,
  geminiActivity,
  geminiPage,
  zipOf,
} from '../../../test/support/exports';
import { ImportProblem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import { importRequests } from '../../domain/protocol/import';
import { defaultChoices, startImportRequest } from './choices';
import { jsonRecords, OVERSIZED } from './json-records';
import { readSiteMemory } from './lists/read-list';
import { sendChats } from './send-chats';
import { surveyExport } from './survey';

// Set FUZZ_RUNS=20000 FUZZ_SEED=2 for a longer search.
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
vi.setConfig({ testTimeout: 60_000 + RUNS.numRuns * 100 });

const RECORDS = [
  claudeChat('a', ['I live in Graz', '我不吃香菜']),
  claudeProject('p', 'Be brief'),
  { account_uuid: 'me', conversations_memory: 'A vet', memory_files: [{ path: '/a', content: 'Figs' }] },
  chatgptChat('g', [chatgptMessage('user', 'Hi'), chatgptMessage('assistant', 'A vet', { recipient: 'bio' })]),
  geminiActivity('Prompted Hi', '2026-01-05T14:04:05Z', '<p>Hello</p>'),
];

async function recordsOf(chunks, largest) {
  const records = [];
  for await (const record of jsonRecords(chunks, largest)) records.push(record);
  return records;
}

/** Runs both passes, and checks that the engine would accept every request that they produce. */
async function sentFrom(file) {
  const survey = await surveyExport([file], () => {});
  const choices = defaultChoices(survey);
  importRequests.startImport.parse(
    startImportRequest(
      survey,
      choices,
      survey.statements.map((one) => ({ ...one, title: '' })),
    ),
  );
  const chats = [];
  const sending = { files: [file], record: { id: 'i', choices, upTo: 0 }, sitesWithProjects: [] };
  await sendChats(
    sending,
    async (batch) => void chats.push(...importRequests.importChats.parse(batch).chats),
    () => {},
  );
  return chats;
}

const unlessRefused = (work) =>
  work.catch((error) => (error instanceof ImportProblem ? undefined : Promise.reject(error)));

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

const splices = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.uint8Array({ maxLength: 4 })), {
  minLength: 1,
  maxLength: 3,
});

const spliced = (bytes, edits) =>
  edits.reduce(
    (rest, [place, cut, put]) =>
      Buffer.concat([rest.subarray(0, place % rest.length), put, rest.subarray((place % rest.length) + cut)]),
    bytes,
  );

test('JSON read in chunks of any size gives the same result as JSON.parse', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.jsonValue({ stringUnit: 'binary' })),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(2),
      async (values, size, indent) => {
        const text = JSON.stringify(values, null, indent);
        expect(await recordsOf(text.match(new RegExp(`[^]{1,${size}}`, 'gu')))).toEqual(JSON.parse(text));
      },
    ),
    RUNS,
  ));

test('a record over the limit is skipped, and a text over the limit stops the file', async () => {
  const large = JSON.stringify([{ a: 1 }, { b: Array(100).fill('word') }, { c: 3 }]);
  expect(await recordsOf([large], 100)).toEqual([{ a: 1 }, OVERSIZED, { c: 3 }]);
  await expect(recordsOf(['["', 'x'.repeat(101)], 100)).rejects.toMatchObject({ code: 'text-too-long' });
});

test('any text in an export is read unchanged', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.string({ unit: 'binary' }).map((words) => `a${words}`),
        { minLength: 1 },
      ),
      async (messages) => {
        const file = await zipOf({
          x: [claudeChat('a', messages)],
          y: chatgptChat(
            'g',
            messages.map((text) => chatgptMessage('user', text)),
          ),
        });
        const said = (await sentFrom(file)).map(({ turns }) =>
          turns.filter(({ role }) => role === 'user').map(({ text }) => text),
        );
        expect(said).toEqual([messages, messages]);
      },
    ),
    RUNS,
  ));

test('an export cut off anywhere is refused as cut off', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), async (place, isZipped) => {
      const whole = isZipped ? await zipOf({ x: RECORDS }) : fileOf(RECORDS);
      const part = fileOf(whole.slice(0, 4 + (place % (whole.size - 4))));
      await expect(sentFrom(part)).rejects.toMatchObject({ code: 'cut-off' });
    }),
    RUNS,
  ));

test('a record with any field replaced never affects the chat beside it', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...pathsIn(RECORDS)),
      fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, '__proto__', 'a-0', 'g-2', 1e300)),
      async (path, value) => {
        const records = structuredClone(RECORDS);
        path.slice(0, -1).reduce((inner, key) => inner[key], records)[path.at(-1)] = value;
        const beside = chatgptChat('beside', [chatgptMessage('user', 'Hi')]);
        expect((await sentFrom(fileOf([...records, beside]))).map(({ id }) => id)).toContain('beside');
      },
    ),
    RUNS,
  ));

test('damaged JSON, HTML and zips are read or refused with a cause', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(2), splices, async (form, edits) => {
      const page = geminiPage('Prompted Hi<br>Jan 5, 2026, 3:04:05 PM CET<br><p>Hello</p>');
      const whole = [fileOf(RECORDS), fileOf(page), await zipOf({ x: RECORDS })][form];
      const chats = await unlessRefused(sentFrom(fileOf(spliced(Buffer.from(await whole.arrayBuffer()), edits))));
      expect(chats?.length ?? 0).toBeLessThanOrEqual(3);
    }),
    RUNS,
  ));

test('any pasted text gives single lines that fit a memory', () =>
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.string({ unit: 'grapheme' }),
          fc.constantFrom(
            '\n',
            '\r',
            '```',
            '- ',
            '[2025-13-45]',
            '[',
            '] - ',
            '**',
            '99999.',
            '## ',
            ':',
            '  ',
            '> ',
            '|a|b|\n|-|-|\n',
            '<x>',
            '---',
            'x'.repeat(2100),
          ),
        ),
      ),
      (pieces) => {
        for (const { text, at = 1 } of readSiteMemory(pieces.join('')).items) {
          expect(text).toMatch(/^[^\n]*\p{L}[^\n]*$/u);
          expect(text.length).toBeLessThanOrEqual(LIMITS.memoryCharacters);
          expect(at).toBeGreaterThan(0);
        }
      },
    ),
    RUNS,
  ));
