// The requests that the extension can send to the companion's native-messaging host.
import { z } from '../zod';
import { folderRequests, type FolderReplies } from './folder-requests';

/** Increase this when an older version would misunderstand a newer one. The `hello` request must never change. */
export const PROTOCOL_VERSION = 1;

export const hostRequests = {
  /** The first message on a port. The browser starts one host per profile, but does not tell the host which profile. */
  hello: z.object({
    version: z.int(),
    /** A random id that stays the same for this browser profile. */
    profile: z.uuid(),
    /** Such as "Firefox", to show to the user. */
    browser: z.string().max(100),
  }),
  ...folderRequests,
};

export interface HostReplies extends FolderReplies {
  hello: { version: number };
}

export type HostRequestType = keyof typeof hostRequests;
export type HostRequestOf<Type extends HostRequestType> = z.infer<(typeof hostRequests)[Type]>;

export type AskHost = <Type extends HostRequestType>(
  type: Type,
  request: HostRequestOf<Type>,
) => Promise<HostReplies[Type]>;
