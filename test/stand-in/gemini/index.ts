import { randomBytes } from 'node:crypto';
import { standInFor } from '../backend';
import type { StandIn } from '../stand-in';
import { DEFAULT_SWITCHES, type Switches } from './switches';

export const geminiStandIn = (): Promise<StandIn<Switches>> =>
  standInFor<Switches>({
    host: 'gemini.google.com',
    newChatPath: '/app',
    app: new URL('app/main.tsx', import.meta.url),
    earlyInputId: 'initial-input',
    defaults: DEFAULT_SWITCHES,
    accounts: { other: { address: 'ben@example.com' }, unnamed: { address: '' } },
    chatPath: (id) => `/app/${id}`,
    newChat: ({ address }) => ({ id: randomBytes(8).toString('hex'), account: address }),
    cookie: ({ address }) => ['SAPISID', Buffer.from(address).toString('hex')],
  });
