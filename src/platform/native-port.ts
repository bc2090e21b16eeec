// One port to the companion's host, from its opening to its end.
import { browser } from 'wxt/browser';
import { HOST_NAME } from '../domain/companion/host-name';
import { createPeer, type Peer } from '../domain/companion/peer';

export interface NativePort {
  /** Rejects once the port has ended. */
  ask: Peer['ask'];
  close(): void;
}

/** Starts the host. `onDrop` is called if it cannot start or ends by itself, and not after `close`. */
export function openNativePort(answer: Peer['ask'], onDrop: () => void): NativePort {
  const port = browser.runtime.connectNative(HOST_NAME);
  const peer = createPeer((message) => port.postMessage(message), answer);
  port.onMessage.addListener(peer.receive);
  port.onDisconnect.addListener(() => {
    // Firefox reports the error on the port.
    const error = browser.runtime.lastError ?? (port as { error?: Error }).error;
    peer.close(new Error(error?.message ?? 'The companion has stopped.'));
    onDrop();
  });
  return {
    ask: peer.ask,
    close() {
      peer.close(new Error('The companion was disconnected.'));
      port.disconnect();
    },
  };
}
