import type { Claim, Kind } from '../domain/claim';
import { LIMITS } from '../domain/limits';
import { withAside, withoutAside } from '../text/aside';
import { hasHan } from '../text/language';
import { BLANK } from '../text/letters';
import type { Range } from '../text/range';
import { REDACTED } from '../text/secrets';
import { clauseRanges } from '../text/sentences';
import { termsOf } from '../text/terms';
import { subjectOf, type Said } from './context';
import { optionChosen, optionsIn } from './options';
import { hasPronoun, personIn, withProject, withReferent } from './references';
import type { Request } from './requests';
import type { Span } from './spans';
import { dated } from './timing';
import { isQuestion, reasonIn, tidy } from './wording';

const ABOUT_A_SECRET =
  /\b(?:security (?:question|answer)|password|passcode|passphrase|pin|api key|secret key|cvv)s?\b(?! (?:manager|reset|login|hash|polic))|密码(?!管理|登录|学)|密保|口令|密钥|验证码是|卡号|身份证号/i;

/** The opening of a statement without the rest. */
const SAYS_NOTHING = /^(?:(?:I|we|the|an?|my|our|think|guess|am|are|will)(?:['’](?:m|ll|re|ve|d))?\b\s*)+$/i;

export type Statement = Pick<
  Claim,
  'text' | 'context' | 'kind' | 'reason' | 'confidence' | 'period' | 'validUntil' | 'undated' | 'neverCore'
>;

export interface Distilled {
  statements: (Statement & { range: Range })[];
  requests: Request[];
}

/** What surrounds a span. */
export interface Setting {
  at: number;
  before: Said[];
  /** The message up to the span. */
  lead: string;
  spaceName?: string;
  /** The words that the reader found the message to lean on. */
  referent?: string;
}

const saidBy = (role: Said['role'], { before }: Setting): string[] =>
  before
    .filter((turn) => turn.role === role && turn.text)
    .map((turn) => turn.text)
    .toReversed();

/** Adds what the options were for: the user's message just before the reply that offered the choice. */
function withSubject(text: string, choice: string, { before }: Setting): string {
  const offer = before.findIndex(
    (turn) => turn.role === 'assistant' && turn.text.toLowerCase().includes(choice.toLowerCase()),
  );
  const subject = subjectOf(before[(offer < 1 ? before.length - 1 : offer) - 1]?.text ?? '');
  return subject ? withAside(text, `${hasHan(text) ? '关于：' : 'on: '}${subject}`) : text;
}

function accepted(words: string, setting: Setting): string | undefined {
  const lists = saidBy('assistant', setting).map(optionsIn);
  // An older list counts only where the reader has found nothing nearer.
  const options = (setting.referent ? lists.slice(0, 1) : lists).find((list) => list.length > 0) ?? [];
  const choice = optionChosen(words, options) ?? optionChosen(setting.lead.slice(-40), options) ?? setting.referent;
  if (!choice) return undefined;
  const reason = reasonIn(words) ?? words.slice(clauseRanges(words)[1]?.start ?? words.length);
  const because = termsOf(reason).length > 1 ? `${hasHan(words) ? '，因为' : ', because '}${reason}` : '';
  return withSubject(`${hasHan(words) ? '决定采用：' : 'Going with '}${choice}${because}`, choice, setting);
}

function standalone(words: string, kind: Kind, setting: Setting): string {
  const isTerse = termsOf(words).length <= (hasHan(words) ? 8 : 3);
  const person = /^(?:s?he|his|her)\b|^[他她]/i.test(words)
    ? personIn(`${saidBy('user', setting)[0]?.slice(0, 2000) ?? ''} ${setting.lead}`)
    : undefined;
  const referent =
    hasPronoun(words) || (isTerse && !/^(?:I|my|we|our)\b/i.test(words)) ? (setting.referent ?? person) : undefined;
  const text = referent ? tidy(withReferent(words, referent)) : words;
  if (kind !== 'decision' && !/^(?:we|our|it)\b|^(?:我们|咱们)(?!家|俩)/i.test(text)) return text;
  const placed = withProject(text, [setting.lead, ...saidBy('user', setting)], setting.spaceName);
  return placed === text && kind === 'decision' && isTerse && setting.before.length > 1
    ? withSubject(text, referent ?? text, setting)
    : placed;
}

/** The statement that a span makes, unless it is a question, too thin or unsafe to keep. */
export function statementOf(quote: string, span: Span, setting: Setting): Omit<Statement, 'confidence'> | undefined {
  const words = tidy(quote);
  if (isQuestion(words) || (span.tag !== 'accept' && SAYS_NOTHING.test(words))) return undefined;
  const kind = span.tag === 'fact' || span.tag === 'preference' ? span.tag : 'decision';
  const text = span.tag === 'accept' ? accepted(words, setting) : standalone(words, kind, setting);
  if (!text || text.length < 3 || termsOf(text).length === 0) return undefined;
  const isUnsafe = text.includes(REDACTED) || text.includes(BLANK) || ABOUT_A_SECRET.test(text);
  if (text.length > LIMITS.learnedCharacters || isUnsafe) return undefined;
  return {
    text,
    kind,
    ...dated(text, setting.at),
    reason: kind === 'decision' ? reasonIn(withoutAside(text)) : undefined,
  };
}
