// The companion's entry point. Hooks run on every prompt, so the other commands are loaded lazily.
import { ownFolder } from './folder';
import { runHook } from './hook/hook';

async function run([command, ...args]: string[]): Promise<void> {
  if (command === 'hook') return runHook(ownFolder(), args[0]);
  return (await import('./commands')).runCommand(ownFolder(), command, args);
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`keepsake: ${error.message}`);
  // Never exit with 2: from a hook, that code blocks the prompt.
  process.exit(1);
});
