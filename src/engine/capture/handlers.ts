import type { UseCases } from '../context';
import { capture } from './capture';
import { listUnread, noteUnread, skipChat } from './unread-chats';

export const captureHandlers = { capture, listUnread, noteUnread, skipChat } satisfies UseCases;
