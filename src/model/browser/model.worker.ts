import { expose } from 'comlink';
import { loadModelService } from './model-service';

const IDLE_MS = 5 * 60_000;

// The worker's name is also that of its channel, and of a lock that it holds from when it is ready until it dies.
async function serve(name: string): Promise<void> {
  const channel = new BroadcastChannel(name);
  expose(await loadModelService(), channel);

  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  const restartIdleTimer = (): void => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => postMessage('idle'), IDLE_MS);
  };
  restartIdleTimer();
  channel.addEventListener('message', restartIdleTimer);

  await navigator.locks.request(name, () => new Promise(() => {}));
}

serve(self.name).catch(reportError);
