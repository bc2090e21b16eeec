export async function runCommand(folder: string, command: string | undefined, args: string[]): Promise<void> {
  if (command === 'host') return (await import('./host/host')).runHost(folder);
  if (command === 'mcp') return (await import('./mcp/server')).runMcpServer(folder, args);
  return (await import('./setup/command')).runSetup(command, args);
}
