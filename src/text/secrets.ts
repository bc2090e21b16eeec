export const REDACTED = '[redacted]';

const either = (...sources: string[]): string => `(?:${sources.join('|')})`;
const pattern = (source: string, flags = 'gi'): RegExp => new RegExp(source, flags);

const PASSWORD = either(
  String.raw`(?<![a-z])(?:pass ?(?:word|code|phrase)|passwd|pwd|pw|pass(?= ?[:=])|(?:api|access|secret|private|licen[cs]e|product|recovery|auth|encryption)[ _-]?(?:key|token))(?![a-z])`,
  '密码|密碼|口令|密钥|秘钥|令牌|私钥|授权码|访问码|恢复码',
);
/** These are also everyday words, so the value after them must look like a secret. */
const MAYBE_PASSWORD = '(?<![a-z])(?:secret|token|credentials?|login|pass)(?![a-z])';
const NUMBER_NAME = either(
  String.raw`\b(?:pin|cvv|cvc|otp|ssn|sin|iban|tfn|nric|aadhaar|passport|licen[cs]e|social security|national insurance|sort code|routing|card|visa|mastercard|amex|acct|(?:account|policy|id|identity|nhs|ni|tax|medicare|member(?:ship)?|insurance) ?(?:number|no\b\.?|num|id|#)|(?:bank|savings|checking|current) account|(?:door|gate|alarm|safe|lock|security|verification|access|backup|recovery|2fa|entry) (?:code|combination)s?|combination|my id)\b`,
  '卡号|银行卡|信用卡|账号|帐号|账户|身份证|护照|社保|医保卡?号|驾照|驾驶证|证件号|验证码|安全码|门禁|税号',
);
const IS = String.raw`(?:\s{0,3}["']?\s{0,3}(?:[:=：]|\bis\b|\bwas\b|\bto\b|'s\b|是|为|改成了?|设成了?|设置为|就是))`;
const QUOTED = String.raw`(?<=["'“‘「\x60])[^"'”’」\x60\n]{3,100}(?=["'”’」\x60])`;
const BARE = String.raw`[^\s"'“”‘’「」\x60,;，。；、？！\u4e00-\u9fff]{3,200}`;
const OPENING_QUOTE = String.raw`\s{0,3}["'“‘「\x60]?`;

/** Secrets recognised by their format. */
const SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]{0,10000}?(?:-----END [A-Z ]{1,50}-----|\n\n|$)/g,
  /\b(?:[sprw]k[-_](?=[\w-]{0,60}\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|whsec_|AIza|ya29\.|SG\.)[\w.-]{11,300}\w/g,
  /\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z0-9]{12,40}\b/g,
  /\beyJ[\w-]{8,2000}\.[\w-]{4,4000}\.[\w-]{0,1000}/g,
  /(?<=\bBearer )(?=\S{0,60}\d)[\w.~+/=-]{12,2000}/g,
  /(?<=:\/\/[^\s:/@]{0,60}:)[^\s/]{1,200}(?=@)/g,
  /\b[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b/g,
  /(?<![\w.-])(?:\d{3}-\d{2}-\d{4}|\d{6}(?:19|20)\d{2}[01]\d[0-3]\d{4}[\dXx]|[3-6]\d{3}(?:[ -]\d{4}){3}(?: \d{3})?)(?![\w-])/g,
  /\b[A-Z]{2} ?\d{2} ?\d{2} ?\d{2} ?[A-D]\b/g,
  /(?<=(?:seed|recovery|mnemonic|wallet) (?:phrase|words)[^\n:]{0,20}(?::| is| are)\s{0,3}|助记词[^\n:：]{0,6}[:：是]\s{0,3})(?:[a-z]{3,8},? ){5,23}[a-z]{3,8}/g,
  /(?<=(?:security (?:question|answer)|maiden name)[^\n.?]{0,20}\bis (?:always )?|密保[^\n。？]{0,12}答案都?是 ?)[^\s,.?，。？][^\n,.?，。？]{1,40}/gi,
  /(?<=(?:密码|口令)[是为：]?)[〇零一二三四五六七八九幺]{4,12}/g,
];

const ORDINARY_WORD =
  /^(?:wrong|incorrect|correct|right|invalid|valid|expired|required|missing|empty|null|none|true|false|undefined|await|new|input|string|str|not|too|the|that|this|still|being|stored|saved|hashed|sent|set|reset|weak|strong|long|short|fine|just|always|never|only|also|what|something|now|and|for|was|used|shown|visible|changed|leaked|compromised|any|some|get|log|access|use|make|unlock|open|my|your|our|their|[a-z]+(?:ing|ed|ly))[.!?)]*$/i;
const CODE_EXPRESSION = /^[$<{[(]|^[A-Za-z_][\w.]*[([]|^(?:process|os|self|this|req|config|env|settings)\./;

const hasDigitOrSymbol = (value: string): boolean => /\d|[^\w\s.?'-]./.test(value);
const isValue = (value: string): boolean => !ORDINARY_WORD.test(value) && !CODE_EXPRESSION.test(value);

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].map(Number).toReversed();
  return digits.reduce((sum, digit, i) => sum + (i % 2 ? ((digit * 2) % 10) + Number(digit > 4) : digit), 0) % 10 === 0;
}

/** Case and digits change every few characters in a random key, and seldom in a name. */
const looksRandom = (value: string): boolean =>
  /\d/.test(value) && (value.match(/[a-z][A-Z]|[A-Z]\d|\d[A-Z]/g)?.length ?? 0) >= value.length / 5;

/** Secrets recognised by the words before them, or by a test. The first group is the secret. */
const INTRODUCED: [RegExp, (value: string) => boolean][] = [
  [pattern(`${PASSWORD}${IS}{1,2}${OPENING_QUOTE}(${QUOTED}|${BARE})`), (value) => isValue(value)],
  [
    pattern(
      String.raw`(?:pass ?(?:word|code|phrase) (?:for|to|on|of|at|i|we)\b|密码(?!学|管理))[^\n.,?，。？]{1,40}?${IS}${OPENING_QUOTE}(${QUOTED}|${BARE})`,
    ),
    isValue,
  ],
  [pattern(`${PASSWORD}${OPENING_QUOTE}(${BARE})`), (value) => hasDigitOrSymbol(value) && isValue(value)],
  [
    pattern(String.raw`(?:\bkey|_KEY|_PASS|_SECRET\w{0,20})${IS}${OPENING_QUOTE}([\w+/=-]{12,200})`),
    (value) => /\d/.test(value),
  ],
  [
    pattern(`${MAYBE_PASSWORD}${IS}${OPENING_QUOTE}(${BARE})`),
    (value) => isValue(value) && (hasDigitOrSymbol(value) || value.length >= 16),
  ],
  [/pass ?phrase(?: is|:) ((?:[a-z]{3,12}[ -]){2,7}[a-z]{3,12})/gi, (value) => isValue(value.split(' ')[0]!)],
  [
    pattern(String.raw`${NUMBER_NAME}[^\d\n.?。？]{0,24}?((?:\b[A-Z]{1,5} ?)?\d(?:[\dA-Z]|[ -](?=\d)){2,40}#?)`),
    (value) => value.replace(/\D/g, '').length >= 6,
  ],
  [
    /(?:\b(?:pin|cvv|cvc|otp|(?:door|gate|alarm|safe|lock|security|entry|verification) code|combination)\b|验证码|安全码|门禁码?)(?: code| number| for [a-z ]{1,25}?)?\s?(?:is|was|:|：|是|为)?\s?(\d{3,8})\b/gi,
    (value) => value.length > 2,
  ],
  [/(?<![\w.-])([3-6]\d{14,18}|3\d{3} \d{6} \d{5})(?![\w-])/g, passesLuhn],
  [/(?<![\w+/-])([\w+/-]{28,200})(?![\w+/-])/g, looksRandom],
];

const ABOUT_ACCESS =
  /\b(?:pass ?(?:word|code)s?|pw|pin|log(?:ging|ged|s)? ?in|sign in|wi-?fi|combo|key ?safe|keypad|locked out|(?:backup|recovery|access|door|gate|alarm) codes?|code for (?:the|my|our)|security answer)\b|密码|口令|登录|门锁|门禁|后台|[复权问]码|PIN码/gi;
const NEAR = 48;
// A word with two or more digits in it, or a run of digits that is not a year, a port or an amount.
const CREDENTIAL =
  /(?<![\w./:$£€#-])(?:(?=[\w@#$%!*&-]{0,40}\d[\w-]{0,20}\d)(?=[\w@#$%!*&-]{0,40}[a-z]{3})(?!(?:sha|aes|rsa|utf|base|ed25|http|err|win|ios|py)[a-z_-]{0,4}\d)[\w@#$%!*&-]{7,40}|(?!(?:19|20)\d\d\b|\d\d?000?\b|8080|\d{4}-\d\d-)\d{4,8}(?:-\d{4})*|\d\d-\d\d-\d\d)(?![\w/:(-]|\.\w| ?(?:[元块人万年次]|users|ms\b))/gi;

/** People introduce a password in many ways, so anything like a password near words about logging in counts as one. */
function credentialsNearAccessWords(text: string): string[] {
  return [...text.matchAll(ABOUT_ACCESS)].flatMap(({ index, 0: words }) => {
    const start = Math.max(0, index - 2 * NEAR);
    const candidates = [...text.slice(start, index + words.length + 2 * NEAR).matchAll(CREDENTIAL)];
    const isNear = (found: RegExpExecArray): boolean => {
      const [from, to] = [start + found.index, start + found.index + found[0].length];
      const between = from > index ? text.slice(index + words.length, from) : text.slice(to, index);
      return between.length <= (from > index ? NEAR : NEAR / 4) && !/[\n。]|\. /.test(between);
    };
    return candidates.filter(isNear).map(([candidate]) => candidate);
  });
}

export function findSecrets(text: string): string[] {
  const shaped = SHAPES.flatMap((shape) => text.match(shape) ?? []);
  const introduced = INTRODUCED.flatMap(([intro, isSecret]) =>
    Array.from(text.matchAll(intro), (match) => match[1]!.replace(/(?<=\w)[.?)]+$/, '')).filter(isSecret),
  );
  return [...new Set([...shaped, ...introduced, ...credentialsNearAccessWords(text)])];
}

/** Replaces every occurrence, since a reply often repeats a password with nothing to introduce it. */
export function redact(text: string, secrets: string[]): string {
  if (secrets.length === 0) return text;
  const literals = secrets.toSorted((a, b) => b.length - a.length).map((secret) => secret.replace(/[^\w\s]/g, '\\$&'));
  return text.replace(pattern(String.raw`(?<![A-Za-z\d])${either(...literals)}(?![A-Za-z\d])`, 'g'), REDACTED);
}

export const withoutSecrets = (text: string): string => redact(text, findSecrets(text));
