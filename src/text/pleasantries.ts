// Polite words that carry no information.
const FROM_USER =
  /^(?:[\s\p{P}]|\b(?:thanks?|thank you|thx|cheers|ok(?:ay)?|great|perfect|cool|nice|lol|haha|fair|hi|hello|hey|bye|so much|a lot|got it|that(?: did it| works| helps| worked|['’]?s (?:great|perfect|helpful)))\b|谢谢你?|多谢|好的|好嘞|你好|明白了?|知道了|收到|搞定了?|哈|啦)+$/iu;
const FROM_ASSISTANT =
  /^(?:sure|of course|certainly|absolutely|yes|ok(?:ay)?|thanks?|congrat|you're (?:very )?(?:welcome|right)|(?:that's |what )?(?:an? )?(?:great|good|excellent|wonderful|fantastic)|i(?:'m|'d be| am| would be) (?:happy|glad|sorry)|i apologi[sz]e|as an ai)[^,:]{0,40}$|^(?:好的|当然|没问题|可以|是的|很高兴|抱歉|谢谢|好问题)[^，：]{0,10}$/i;

/** Whether the user's words are only thanks, agreement or a greeting. */
export const isPleasantry = (text: string): boolean => text.length < 60 && FROM_USER.test(text);

/** Whether a sentence of a reply is only a polite opening, such as "Great question!". */
export const isReplyPleasantry = (sentence: string): boolean => FROM_ASSISTANT.test(sentence);
