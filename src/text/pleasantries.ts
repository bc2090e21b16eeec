const PLEASANTRY =
  /^(?:[\s\p{P}]|\b(?:thanks?|thank you|thx|cheers|ok(?:ay)?|great|perfect|cool|nice|lol|haha|fair|hi|hello|hey|bye|so much|a lot|got it|that(?: did it| works| helps| worked|['’]?s (?:great|perfect|helpful)))\b|谢谢你?|多谢|好的|好嘞|你好|明白了?|知道了|收到|搞定了?|哈|啦)+$/iu;

/** Whether a message of the user's is only thanks, agreement or a greeting. */
export const isPleasantry = (text: string): boolean => text.length < 60 && PLEASANTRY.test(text);
