// Detects the remarks that an assistant writes before and after a list.
const GREETING = /^(?:sure|of course|certainly|absolutely|okay)[,.!]|^(?:好的|当然)(?:可以)?[，！。]/i;
const PRESENTS = /^(?:here(?:['’]s| is| are| you)|below (?:is|are))\b|^以下(?:就?是|内容)/i;
const ABOUT_THE_USER = /\b(?:know|remember|stored|learned|saved) about you\b|关于[你您]的/i;
const ABOUT_THE_LIST = /\b(?:memor(?:y|ies)|remember|stored|saved|list|everything|go|it is|you are)\b|记|了解|列表/i;
const NEGATES = /\b(?:not|never|avoid|dislikes?|hates?|no longer)\b|n['’]t\b|不|别|禁止|避免/i;
const CLOSING =
  /\b(?:would you like|you(?:['’]d| would) like|want me to|hope (?:this|that)|that(?:['’]s| is) (?:all|everything)|anything else|(?:complete|full) (?:set|list))\b|以上(?:就?是|内容)|需要我|希望这/i;
/** A user may write these to an assistant too. */
const INVITES = /\b(?:let me know|feel free)\b|随时告诉我|请告诉我/i;

export function opensAnswer(line: string): boolean {
  const isGreeting = GREETING.test(line) || ABOUT_THE_USER.test(line);
  if (!/[:：]$/.test(line)) return isGreeting || PRESENTS.test(line);
  // Keep a line such as "Here are things you must never do:", because it gives the list its meaning.
  return !NEGATES.test(line) && (isGreeting || (PRESENTS.test(line) && ABOUT_THE_LIST.test(line)));
}

export const closesAnyList = (line: string): boolean => CLOSING.test(line);

/** Use this only for text that is known to be an assistant's. */
export const closesAnswer = (line: string): boolean => closesAnyList(line) || INVITES.test(line);
