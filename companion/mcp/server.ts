import { parseArgs } from 'node:util';
import { CLIENT_INFO_META_KEY, McpServer, type Implementation } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { kebabCase } from 'es-toolkit';
import { version } from '../../package.json';
import { clientNameSchema } from '../../src/domain/companion/client-requests';
import { connect } from '../client/ask';
import { CLAUDE_DESKTOP } from '../client/names';
import { workingFolder } from '../client/working-folder';
import { INSTRUCTIONS, registerTools } from './tools';

const TIMEOUTS = { choosingMs: 3000, answerMs: 45_000 };

const nameFrom = (title: string = ''): string =>
  clientNameSchema.safeParse(kebabCase(title).slice(0, 40)).data ?? 'mcp-client';

export function runMcpServer(ownFolder: string, args: string[]): void {
  const { client: given } = parseArgs({ args, options: { client: { type: 'string' } } }).values;
  if (given !== undefined && !clientNameSchema.safeParse(given).success)
    throw new Error('--client takes up to 40 lower-case letters, digits and hyphens.');
  const folder = given === CLAUDE_DESKTOP ? undefined : workingFolder(process.env.CLAUDE_PROJECT_DIR || process.cwd());

  serveStdio(() => {
    const server = new McpServer({ name: 'keepsake', title: 'Keepsake', version }, { instructions: INSTRUCTIONS });
    // Connects on every call, because the browser may have opened or closed. The model cannot choose the client or the
    // folder.
    registerTools(server, async ({ mcpReq }) => {
      // The newer protocol names the client in every request. The older one names it once, at initialisation.
      const info: Implementation | undefined =
        Reflect.get(mcpReq.envelope ?? {}, CLIENT_INFO_META_KEY) ?? server.server.getClientVersion();
      const client = given ?? nameFrom(info?.name);
      return { ask: await connect(ownFolder, client, TIMEOUTS), caller: { client, folder } };
    });
    return server;
  });
}
