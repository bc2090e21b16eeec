import { attempt, isPlainObject } from 'es-toolkit';
import { parse } from 'yaml';

// It opens with a key, so two rules around a part of a list are none. YAML refuses much of what people write there.
const FRONT_MATTER = /^---[ \t]*\n((?:#.*\n)*[a-z_][\w-]*:(?:[ \t].*)?\n(?:.*\n){0,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** Each may open a level, and thousands of levels crash the parser. */
const NESTING = /[[{]|[-?:]\s/;
const MOST_NESTING = 300;

export function splitFrontMatter(text: string): { fields: Record<string, unknown>; body: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const fieldsIn = (source: string): object => {
    if (source.split(NESTING).length > MOST_NESTING) return {};
    const [, value] = attempt((): unknown => parse(source, { logLevel: 'error' }));
    return isPlainObject(value) ? value : {};
  };
  const plain = Array.from(yaml.matchAll(/^([\w-]+): +(.+)$/gm), ([, key, value]) => [key, value]);
  return { fields: { ...Object.fromEntries(plain), ...fieldsIn(yaml) }, body: text.slice(whole.length) };
}
