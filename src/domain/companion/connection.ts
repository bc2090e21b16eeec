/** How the extension stands with the companion. */
export interface Connection {
  /** `off` without the permission. `needs-restart` where Chrome has granted it, but not to the running background. */
  state: 'off' | 'needs-restart' | 'unreachable' | 'companion-outdated' | 'extension-outdated' | 'connected';
  /** The browser's words for why the companion is unreachable. */
  cause?: string;
}
