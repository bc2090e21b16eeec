// What the extension may ask of the companion's host.
import { z } from '../zod';
import { folderRequests, type FolderReplies } from './folder-requests';

/** Raised when an older end would misunderstand a newer one. `hello` itself never changes. */
export const PROTOCOL_VERSION = 1;

export const hostRequests = {
  /** The first message on a port. A browser starts one host for each profile, and does not tell it which. */
  hello: z.object({
    version: z.int(),
    /** Random, and the same at every start of this browser profile. */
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
