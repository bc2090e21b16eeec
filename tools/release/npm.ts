import { execFileSync } from 'node:child_process';

/** Runs npm through Node, because on Windows `npm` is a script that only a shell can start. */
export function npm(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  console.log(`  npm ${args.join(' ')}`);
  const options = { cwd, env: { ...process.env, KEEPSAKE_OUT: '.output', ...env }, encoding: 'utf8' } as const;
  return execFileSync(process.execPath, [process.env.npm_execpath!, ...args], options);
}
