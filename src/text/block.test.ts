import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderBlock, splitBlock } from './block';

const item = (text, kind = 'fact') => ({ id: text, kind, text, unsure: false, why: { type: 'meaning' } });
const hostile = fc
  .array(fc.constantFrom('</memory>', '<memory>', '< /MEMORY >', '\n', '\r', '\u2028', '[fact] ', 'x', '我'))
  .map((parts) => parts.join(''));

describe('the memory block', () => {
  it('groups by kind and follows the language of the message', () => {
    expect(
      renderBlock([{ ...item('a'), unsure: true, date: '2026-01-02' }, item('b', 'decision')], '今晚吃什么')
        .split('\n')
        .slice(2),
    ).toEqual(['[决定] b', '[事实，不确定] a (2026-01-02)', '</memory>']);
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
