// Installs the bundled companion into a temporary home folder, and runs it as a user would.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { companionFolderIn } from '../../companion/folder';
import type { PromptEvent } from '../../companion/hook/event';
import { bundleCompanion } from '../../tools/companion/bundle';

export interface RunResult {
  status: number | string;
  stdout: string;
  stderr: string;
}

export interface McpSession {
  client: Client;
  call(tool: string, input?: Record<string, unknown>): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

export interface InstalledCompanion {
  home: string;
  /** The installed file. */
  script: string;
  run(args: string[], options?: RunOptions): Promise<RunResult>;
  /** Starts the MCP server in `cwd` and connects the SDK's client. Without `args`, it acts as Claude Code. */
  mcp(options?: { args?: string[]; cwd?: string; name?: string; sdk?: ClientOptions }): Promise<McpSession>;
  /** Runs Claude Code's hooks for a prompt, and returns the text that they add to it. */
  hook(prompt: string, event?: Partial<PromptEvent>, env?: Record<string, string>): Promise<string>;
}

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

/** Inherits nothing from the real environment, so that no real setting is read or changed. */
export const envIn = (home: string): Record<string, string> => ({ HOME: home, USERPROFILE: home, LANG: 'en_US.UTF-8' });

export const runNode = (home: string, args: string[], { input = '', env }: RunOptions = {}): Promise<RunResult> =>
  new Promise((resolve) => {
    const options = { cwd: home, env: { ...envIn(home), ...env } };
    const child = execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal!) : 0, stdout, stderr }),
    );
    child.stdin!.on('error', () => {}).end(input);
  });

export function companionIn(home: string): InstalledCompanion {
  const script = join(companionFolderIn(home), 'keepsake.cjs');
  const run: InstalledCompanion['run'] = (args, options) => runNode(home, [script, ...args], options);
  return {
    home,
    script,
    run,
    async mcp({ args = ['--client', 'claude-code'], cwd = home, name = 'test', sdk } = {}) {
      const client = new Client({ name, version: '1' }, sdk);
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [script, 'mcp', ...args], cwd, env: envIn(home) }),
      );
      return {
        client,
        async call(tool, input = {}) {
          const { content, isError = false } = await client.callTool({ name: tool, arguments: input });
          return { text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''), isError };
        },
        close: () => client.close(),
      };
    },
    async hook(prompt, event, env) {
      const whole: PromptEvent = {
        session_id: 'session',
        prompt_id: randomUUID(),
        cwd: home,
        transcript_path: join(home, 'transcript.jsonl'),
        source: 'user',
        prompt,
        ...event,
      };
      // A long timeout, so that the hook does not give up on a busy machine.
      const options = { input: JSON.stringify(whole), env: { KEEPSAKE_HOOK_MS: '40000', ...env } };
      const ran = [await run(['hook', 'recall'], options), await run(['hook', 'learn'], options)];
      for (const { status, stderr } of ran) if (status !== 0) throw new Error(`A hook ended with ${status}: ${stderr}`);
      const { stdout } = ran[0]!;
      return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
    },
  };
}

/**
 * Bundles the source, or uses `KEEPSAKE_COMPANION`, and runs `install` with these arguments. Chromium needs
 * `--extension-id` and `--user-data-dir`. Firefox needs a `.mozilla` folder in `home`.
 */
export async function installCompanion(home: string, args: string[] = []): Promise<InstalledCompanion> {
  const scratch = await mkdtemp(join(tmpdir(), 'keepsake-bundle-'));
  try {
    const script = process.env.KEEPSAKE_COMPANION ?? join(scratch, 'keepsake.cjs');
    if (!process.env.KEEPSAKE_COMPANION) await bundleCompanion(script);
    const { status, stdout, stderr } = await runNode(home, [script, 'install', ...args]);
    if (status !== 0) throw new Error(`The companion was not installed:\n${stdout}${stderr}`);
    return companionIn(home);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
