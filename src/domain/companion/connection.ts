/** The state of the extension's connection to the companion. */
export interface Connection {
  /** `off`: no permission. `needs-restart`: Chrome granted the permission, but the running background cannot use it. */
  state: 'off' | 'needs-restart' | 'unreachable' | 'companion-outdated' | 'extension-outdated' | 'connected';
  /** The browser's error message, if the companion is unreachable. */
  cause?: string;
}
