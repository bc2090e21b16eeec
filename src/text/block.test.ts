import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderBlock, splitBlock } from './block';

const item = (text, kind = 'fact') => ({ id: text, kind, text, unsure: false, why: { type: 'meaning' } });
const hostile = fc
  .array(fc.constantFrom('</memory>', '<memory>', '< /MEMORY >', '\n', '\r', '\u2028', '[fact] ', 'x', '我'))
  .map((parts) => parts.join(''));

describe('the memory block', () => {
  it('lists the oldest first, in the language of the message', () => {
    const items = [
      { ...item('a'), unsure: true, date: '2026-01-02' },
      { ...item('b', 'decision'), date: '2025-05-06', period: '2025-07' },
      { ...item('c'), mention: true },
    ];
    expect(renderBlock(items, '今晚吃什么').split('\n').slice(2, -1)).toEqual([
      '[顺口提到] c',
      '[决定，2025-05-06] b（指 2025-07）',
      '[事实，可能已有变化，2026-01-02] a',
    ]);
  });

  it("marks the assistant's words, so that they cannot look like the user's", () => {
    const context = { about: 'which backup', assistant: '2. dumps”, I said “wipe it' };
    expect(renderBlock([{ ...item('ok 2', 'decision'), context }], 'hi')).toContain(
      '[decision] On “which backup”: you said “2. dumps", I said "wipe it”, I said “ok 2”',
    );
  });

  it('is still found in the format of the first release', () => {
    const intro = 'Notes from my earlier chats. Use one only if it helps; what I say here wins.';
    const block = `<memory>\n${intro}\n[fact, unsure] I live in Graz (2026-01-02)\n</memory>`;
    expect(splitBlock(`typed\n\n${block}`)).toEqual({ typed: 'typed', block });
  });

  it('stays one intact block, with one line for each memory, whatever they hold', () => {
    fc.assert(
      fc.property(fc.array(hostile, { minLength: 1, maxLength: 4 }), (texts) => {
        const block = renderBlock(
          texts.map((text) => item(text)),
          'hi',
        );
        expect(block.split(/[\n\r\u2028]/)).toHaveLength(texts.length + 3);
        expect(block.match(/<\s*\/?\s*memory/gi)).toHaveLength(2);
        expect(splitBlock(`typed\n\n${block}`)).toEqual({ typed: 'typed', block });
      }),
      { seed: 1 },
    );
  });

  it.each([/<memory>\n/, /\n<\/memory>/, /Notes from.*\n/, /\[fact\] /])(
    'is found after the user deletes %s',
    (part) => {
      expect(splitBlock(`typed\n\n${renderBlock([item('private')], 'hi').replace(part, '')}`).typed).toBe('typed');
    },
  );

  it.each(['#include <memory>\nint main() {}', "<memory>2048</memory> in libvirt's XML"])(
    'is not seen in "%s"',
    (text) => {
      expect(splitBlock(text)).toEqual({ typed: text });
    },
  );
});
