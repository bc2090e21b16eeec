import { callHost, STOP } from '../socket/call';
import { readHostRecords } from '../socket/host-records';

/** A host exits without replying, so failures are ignored. */
export const stopHosts = (folder: string): Promise<unknown> =>
  Promise.allSettled(readHostRecords(folder).map((host) => callHost(host, STOP, {}, 2000)));
