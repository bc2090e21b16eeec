// The commands that users run: install, doctor and uninstall.
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { CLAUDE_CODE, CLAUDE_DESKTOP } from '../client/names';
import { doctor } from './doctor';
import { install, type InstallOptions } from './install';
import { lineOf, type Finding } from './report';
import { thisSystem } from './system';
import { uninstall } from './uninstall';
import { wording } from './wording';

/** Returns false if stdin is not a terminal. */
async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface(process.stdin, process.stdout).on('SIGINT', () => process.exit(1));
  try {
    return /^(?:y|yes|是|好|)$/i.test((await terminal.question(`${question} [Y/n] `)).trim());
  } finally {
    terminal.close();
  }
}

function installOptions(args: string[]): InstallOptions {
  const { values } = parseArgs({
    args,
    options: {
      'extension-id': { type: 'string', multiple: true, default: [] },
      'user-data-dir': { type: 'string', multiple: true, default: [] },
      [CLAUDE_CODE]: { type: 'boolean' },
      [CLAUDE_DESKTOP]: { type: 'boolean' },
    },
  });
  return {
    extensionIds: values['extension-id'],
    userDataDirs: values['user-data-dir'],
    wants: async ({ id, name, isPresent }) => values[id] ?? (isPresent && confirm(wording.offer(name))),
  };
}

function findingsOf(command: string | undefined, args: string[]): AsyncGenerator<Finding> {
  if (command === 'install') return install(thisSystem(), installOptions(args));
  if (command === 'doctor' && args.length === 0) return doctor(thisSystem());
  if (command === 'uninstall' && args.length === 0) return uninstall(thisSystem());
  throw new Error(`${wording.unknownCommand([command, ...args].join(' '))}\n\n${wording.usage}`);
}

export async function runSetup(command: string | undefined, args: string[]): Promise<void> {
  if (command === '--version') return console.log(version);
  if ([command, ...args].some((word) => word === '--help' || word === '-h' || word === 'help'))
    return console.log(wording.usage);
  for await (const finding of findingsOf(command, args)) {
    console.log(lineOf(finding));
    if ('fault' in finding) process.exitCode = 1;
  }
}
