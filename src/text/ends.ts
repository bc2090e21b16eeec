/** A long text without its middle. People put their own words before or after what they paste. */
export const bothEnds = (text: string, each: number): string =>
  text.length > 2 * each ? `${text.slice(0, each)}\n${text.slice(-each)}` : text;
