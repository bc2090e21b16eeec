// The companion's one command. Each part is loaded only when it is used, because the hook runs before every prompt.
import { ownFolder } from './folder';

async function run([command, ...args]: string[]): Promise<void> {
  if (command === 'hook') return (await import('./hook/hook')).runHook(ownFolder());
  if (command === 'host') return (await import('./host/host')).runHost(ownFolder());
  if (command === 'mcp') return (await import('./mcp/server')).runMcpServer(ownFolder(), args);
  return (await import('./setup/command')).runSetup(command, args);
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`keepsake: ${error.message}`);
  // Never 2, with which a hook blocks the prompt.
  process.exit(1);
});
