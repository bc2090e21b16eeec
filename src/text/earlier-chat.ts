import { bothEnds } from './ends';
import { sentencesOf } from './sentences';

const WHEN = String.raw`last (?:time|week|month|year|night)|the other day|a while (?:ago|back)|(?:\w+|a few|a couple of) (?:days?|weeks?|months?) ago|yesterday|earlier this \w+|previously|before(?= *(?:[,.?!]|$))`;
const CUES = new RegExp(
  [
    String.raw`\b(?:we|you|you and i)(?:['’]ve| had| have| once| already| were)? (?:discuss(?:ed|ing)|talk(?:ed|ing) about|went (?:over|through)|worked (?:on|out)|came up with|figured out|settled on)\b`,
    String.raw`\b(?<=(?:that|those|the) (?:[\w-]+ ){1,4})(?:(?:we|you) (?:wrote|made|drafted|fixed|built|debugged)|you (?:gave|showed|sent|helped|suggested|recommended)(?: me)?)\b`,
    String.raw`\b(?:we|you|i (?=asked you|told you|showed you))(?= ?(?:\w+ed|wrote|made|did|built|gave|told|said|found|had)\b[^.?!]{0,60}\b(?:${WHEN}))`,
    String.raw`\b(?:(?:our|an?|the|that|my) (?:last|previous|earlier|other|old)|another) (?:chat|conversation)\b`,
    String.raw`\b(?:last time,? (?:we|you|i asked)|remember when|you remember (?:that|the|how|what) )`,
    String.raw`(?:上次|上回|之前|以前|前几天|那天|昨天|上周|上个?月|去年)[^，。！？]{0,6}(?:我们|咱们|你|聊|讨论)`,
    String.raw`(?:我们|咱们|你)(?:上次|上回|之前|以前|前几天|那天|昨天|上周|上个?月|去年)|(?:上次|上回|之前)的?那|还记得|(?:聊|讨论)过`,
  ].join('|'),
  'gi',
);
const FILLER = new RegExp(String.raw`\b(?:${WHEN}|again|please|remind)\b|上个?月|上周|上次|之前`, 'gi');
/** Only this many characters at each end of a long draft are searched. */
const EDGE = 600;

/** The sentence in which a draft refers to an earlier chat, and its subject: the sentence without the referring words. */
export function referenceToEarlierChat(draft: string): { sentence: string; subject: string } | undefined {
  const ends = bothEnds(draft, EDGE);
  const sentence = sentencesOf(ends).find((one) => one.search(CUES) >= 0);
  return sentence === undefined ? undefined : { sentence, subject: sentence.replace(CUES, ' ').replace(FILLER, ' ') };
}
