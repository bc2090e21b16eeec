// The companion's one command. The hooks run at every prompt, so everything else is loaded only when it is used.
import { ownFolder } from './folder';
import { runHook } from './hook/hook';

async function run([command, ...args]: string[]): Promise<void> {
  if (command === 'hook') return runHook(ownFolder(), args[0]);
  return (await import('./commands')).runCommand(ownFolder(), command, args);
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`keepsake: ${error.message}`);
  // Never 2, with which a hook blocks the prompt.
  process.exit(1);
});
