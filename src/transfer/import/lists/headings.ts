/** Generic headings that only organise a list. They are not used as context for its items. */
const GENERIC_HEADING = new RegExp(
  `^(?:${[
    '(?:(?:my|user|personal|saved|custom|stored|general|other|key) )*(?:instructions|identity|career|projects|preferences|facts|decisions|memory|memories|memory index|notes|profile|information|info|details)',
    '(?:work|personal|earlier) context|top of mind|brief history|recent months|long-term background|about me|general|misc|other',
    String.raw`(?:claude|agents|gemini|memory)(?:\.local)?\.md`,
    '(?:我的|个人|用户)?(?:指令|指示|身份|职业|项目|偏好|事实|决定|记忆|笔记|信息)|关于我|其他',
  ].join('|')})$`,
  'i',
);

export const isGenericHeading = (words: string): boolean => GENERIC_HEADING.test(words);

/** Whether a short heading says that the items under it are instructions. */
export const namesInstructions = (heading: string): boolean => /instructions|指令|指示/i.test(heading);

/**
 * The subject in the path of one of Claude's memory files. "Lives in Perth" in `people/maeve.md` is not about the user.
 */
export const subjectInPath = (path: string): string | undefined =>
  /(?:^|\/)(?:people|areas|topics)\/([^/]+)\.md$/i.exec(path)?.[1];
