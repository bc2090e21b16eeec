import { attempt, isPlainObject } from 'es-toolkit';
import { parse } from 'yaml';

// Front matter must start with a key, so that two horizontal rules around part of a list do not match.
const FRONT_MATTER = /^---[ \t]*\n((?:#.*\n)*[a-z_][\w-]*:(?:[ \t].*)?\n(?:.*\n){0,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** Each match may open a nesting level, and thousands of levels crash the YAML parser. */
const NESTING = /[[{]|[-?:]\s/;
const MAX_NESTING = 300;

export function splitFrontMatter(text: string): { fields: Record<string, unknown>; body: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const fieldsIn = (source: string): object => {
    if (source.split(NESTING).length > MAX_NESTING) return {};
    const [, value] = attempt((): unknown => parse(source, { logLevel: 'error' }));
    return isPlainObject(value) ? value : {};
  };
  // Hand-written front matter is often invalid YAML, so simple `key: value` lines are also read directly.
  const plain = Array.from(yaml.matchAll(/^([\w-]+): +(.+)$/gm), ([, key, value]) => [key, value]);
  return { fields: { ...Object.fromEntries(plain), ...fieldsIn(yaml) }, body: text.slice(whole.length) };
}
