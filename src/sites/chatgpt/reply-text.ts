// A reply contains tokens delimited by private-use characters: U+E200 kind U+E202 argument U+E202 … U+E201.
import * as v from 'valibot';
import { lenient, parseJson, tryParse } from '../shape';

const TOKEN = /( ?)\uE200([^\uE200\uE201]*)\uE201/g;
const OTHER_MARKS = /[\uE200-\uE206]|【[^【】†]{0,100}†[^【】]{0,200}】/g;

/** The entity's kind, its name, then hints for the site. */
const entitySchema = v.array(lenient(v.string()));

/** The visible text of a token. Citations, pictures and widgets have none. */
function tokenText(token: string): string | undefined {
  const [kind = '', argument = ''] = token.split('\uE202');
  if (kind === 'url' || kind === 'video') return argument;
  return /entity$|^product$/.test(kind) ? tryParse(entitySchema, parseJson(argument))?.[1] : undefined;
}

/** A reply's text as the site displays it. */
export const replyText = (stored: string): string =>
  stored
    .replace(TOKEN, (_, space: string, token: string) => {
      const shown = tokenText(token);
      return shown ? space + shown : '';
    })
    .replace(OTHER_MARKS, '')
    .trim();
