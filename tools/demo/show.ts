export const show = (heading: string, text: string): void =>
  console.log(`${heading}\n${text.replace(/^(?=.)/gm, '    ')}\n`);
