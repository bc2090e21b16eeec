// An assistant that is asked for a list says a few words before and after it.
const OPENING =
  /^(?:(?:sure|of course|certainly|absolutely|okay)[,.!]|(?:here(?:['’]s| is| are)|below (?:is|are))\b|(?:好的|当然)(?:可以)?[，！。]|以下(?:就?是|内容))|\b(?:know|remember|stored|learned) about you\b|关于[你您]的/i;
const CLOSING =
  /\b(?:let me know|would you like|you(?:['’]d| would) like|want me to|hope (?:this|that)|feel free|that(?:['’]s| is) (?:all|everything)|anything else|(?:complete|full) (?:set|list))\b|以上(?:就?是|内容)|随时告诉我|请告诉我|需要我|希望这/i;

export const opensAnswer = (line: string): boolean => OPENING.test(line);
export const closesAnswer = (line: string): boolean => CLOSING.test(line);
