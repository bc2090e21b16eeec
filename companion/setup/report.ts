/** One line of what a command found or did. Any `fault` makes it exit with 1. */
export type Finding = { ok: string } | { note: string } | { fault: string };

/** So that one failing step does not keep the others from being done. */
export function attempt(subject: string, step: () => Finding[]): Finding[] {
  try {
    return step();
  } catch (error) {
    return [{ fault: `${subject}: ${(error as Error).message}` }];
  }
}

export const lineOf = (finding: Finding): string =>
  'ok' in finding ? `✓ ${finding.ok}` : 'note' in finding ? `- ${finding.note}` : `✗ ${finding.fault}`;
