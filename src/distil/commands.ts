// What the user tells the memory itself to do. The reader knows more wordings; these act before anything is stored.
import { KINDS, type Kind } from '../domain/claim';
import { proseRanges } from '../text/machine-text';
import { overlaps, rangesOf } from '../text/range';
import { foreignRanges } from './foreign-text';
import { admitsSlip } from '../text/slips';

const ENDS_THERE = String.raw`(?= ?(?:$|[,.;:!)\n—-]|(?:but|please|pls|anywhere|ok|though|about me|for (?:later|next|future)|one\b|bit|part|chat|conversation|message|(?:to|in|into) (?:your |the |my )?memor)))`;
const OFF_THE_RECORD = new RegExp(
  [
    String.raw`(?<!\b(?:is|was|said|spoke|speak|means?|term|phrase|went|go) )\boff[ -]the[ -]record\b(?!['"”]| mean)`,
    String.raw`(?<!\b(?:i|we|they|you|it) (?:\w+ )?)\b(?:don['’]?t|do not|never|no need to) (?:save|remember|store|record|log|memori[sz]e) (?:any of )?(?:this|that)${ENDS_THERE}`,
    String.raw`\b(?:don['’]?t|do not|rather you didn['’]?t) (?:want|need) you (?:to )?(?:remember|sav|stor)\w* (?:this|that)${ENDS_THERE}`,
    String.raw`\b(?:keep|leave) (?:this|that|it) out of (?:your |the |my )?memor`,
    String.raw`(?:别|不要|(?<=^|[，。 ]|这[个条句段])不用|请勿|不许)(?:把[这那][^，。\n]{0,6})?(?:记住|记录|记下来?|保存|存下来|记)(?:[这那](?:个|条|件事|段|些))?[啊哈哦呀]?(?=$|[，。！；：,.!\s])`,
    String.raw`(?:别|不要|不用)[^，。\n]{0,8}(?:记|存|写|放)[进到入在][^，。\n]{0,3}记忆`,
    String.raw`\b(?:stays?|keep (?:this|it)) (?:just )?(?:between (?:us|you and me)|in this (?:chat|conversation))|^\W*(?:just )?between (?:us|you and me)[,:]|\bnot for (?:memory|future chats|the record)\b`,
    String.raw`\b(?:don['’]?t|do not|didn['’]?t|nothing) (?:\w+ ){0,4}(?:in|into|to) your (?:memory|notes)\b|\bforget (?:that )?i (?:ever )?(?:said|told you|mentioned) (?:that|this)${ENDS_THERE}|\brather you didn['’]?t (?:keep|hold on to|retain|store|save|remember)\b`,
    String.raw`(?:别|不要|不许)(?:[存写记]进|加到|放进) ?(?:你的|长期)?(?:memory|记忆)|(?<!我)(?:听|看|聊|说|问)[完过]了?就(?:忘|当没[听看发]|算)|刚才?说的[^，。\n]{0,3}忘[了掉]|仅限本次对话|阅后即焚|不希望你.{0,4}记[得住]`,
  ].join('|'),
  'gim',
);

/** Whether the user, in their own words, asks that this message not be kept. */
export function asksNotToSave(text: string): boolean {
  const requests = rangesOf(text, OFF_THE_RECORD);
  if (requests.length === 0) return false;
  const [prose, foreign] = [proseRanges(text), foreignRanges(text)];
  return requests.some(
    (request) => prose.some((range) => overlaps(range, request)) && !foreign.some((range) => overlaps(range, request)),
  );
}

export const meansWholeChat = (text: string): boolean =>
  /\b(?:save|remember|store|record|keep|log) (?:any of |anything (?:from|in) )?this (?:whole |entire )?(?:chat|conversation)\b|this (?:whole |entire )?(?:chat|conversation) is off|[这本](?:次|个|段)的?(?:对话|聊天)/i.test(
    text,
  );

/** "Don't save that" with nothing else to it is about the message before. */
export const pointsBack = (text: string): boolean =>
  /\bi (?:just )?(?:said|told you|mentioned) (?:that|this)\b|\bwhat i just (?:said|told you)\b|刚[才刚]?(?:跟你)?说的/i.test(
    text.slice(0, 200),
  ) ||
  (text.length < 60 &&
    /\b(?:that|what i (?:just )?(?:said|told you))\b(?![^]{25})|刚才|刚刚|上面|前面|上一/i.test(text));

const FORGET_WORDS =
  /\b(?:forget|delete|remove|erase|wipe|drop|scrub|clear|purge|unlearn|stop remembering)\b|忘[了掉记]|删[了掉除]|清[掉除]|抹[掉去]|别再?记|不[要用]再?记/i;
const AROUND_THE_TARGET =
  /\b(?:can|could|would|please|pls|you|actually|and|oh|just|ever|earlier|before|all|everything|anything|stuff|thing|bit|part|note|what|that|this|it|about|(?:i )?(?:said|told|mentioned)|(?:from )?(?:your |the )?memory|i(?= said| told))\b|请|帮我|麻烦|把|(?:我)?(?:之前|刚才|以前|上次)(?:跟你|和你)?(?:说|提|讲)?过?的?|关于|的?[那这](?:件事|个事|条|事|个)|的事|从?记忆[里中]?|吧/gi;

/** What a request to forget is about: empty for "forget that", undefined if the words ask no such thing. */
export function forgetTarget(request: string): string | undefined {
  if (
    !FORGET_WORDS.test(request) ||
    /\bforget (?:about )?it\b|\b(?:don['’]?t|not|never|always) forget|别忘|不要忘/i.test(request)
  )
    return undefined;
  return request
    .replace(FORGET_WORDS, ' ')
    .replace(AROUND_THE_TARGET, ' ')
    .replace(/[\s,.，。!！?？]+/g, ' ')
    .trim();
}

const OPENING = String.raw`^[\s\p{P}]*(?:(?:actually|wait|no|ok|oh|hm+|sorry|lol|haha|哈+|等等|不对)[\s\p{P}]*){0,4}`;
const WAS_UNTRUE = new RegExp(
  `${OPENING}(?:(?:i was )?(?:just|only) (?:kidding|joking)|jk\\b|that (?:was|is)n['’]?t true|(?:我|刚才)?开玩笑的|骗你的|逗你的)`,
  'iu',
);
const CHANGED_MIND = new RegExp(
  `${OPENING}(?:scra(?:p|tch) that|i take (?:that|it) back|(?:i['’]?ve |i )?changed my mind|on second thought|我?改主意了|我?反悔了|刚才.{0,6}不算)`,
  'iu',
);

/** The kinds of claim that a message takes back from the one before. "Scrap that" undoes a choice, not an allergy. */
export function kindsTakenBack(text: string): readonly Kind[] {
  const opening = text.slice(0, 120);
  if (WAS_UNTRUE.test(opening)) return KINDS;
  return CHANGED_MIND.test(opening) ? ['decision'] : [];
}

export const mayTakeBack = (text: string): boolean => kindsTakenBack(text).length > 0 || admitsSlip(text);
