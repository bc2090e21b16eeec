// "Sorry, typo, it's 3.3": the user corrects their own last message.

const SLIP =
  /\b(?:typo|i meant|my (?:mistake|bad)|correction|mis(?:spoke|typed|remembered)|i was (?:wrong|thinking of)|(?:wait|hang on|sorry|just checked)\b[^.?]{0,40}\bactually)\b|(?<!你)[打说记写搞看]错了|更正|口误|手滑|说岔/i;

export const admitsMistake = (text: string): boolean => SLIP.test(text.slice(0, 120));
