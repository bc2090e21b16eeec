/** One line of a command's output. Any `fault` sets the exit code to 1. */
export type Finding = { ok: string } | { note: string } | { fault: string };

/** Turns an error into a finding, so that the remaining steps still run. */
export function attempt(subject: string, step: () => Finding[]): Finding[] {
  try {
    return step();
  } catch (error) {
    return [{ fault: `${subject}: ${(error as Error).message}` }];
  }
}

export const lineOf = (finding: Finding): string =>
  'ok' in finding ? `✓ ${finding.ok}` : 'note' in finding ? `- ${finding.note}` : `✗ ${finding.fault}`;
