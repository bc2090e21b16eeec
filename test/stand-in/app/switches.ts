import type { CommonSwitches } from '../switches';

export const pageSwitches: CommonSwitches = JSON.parse(document.getElementById('switches')!.textContent);

export const words = {
  en: { greeting: 'What shall we work on?', send: 'Send message', stop: 'Stop', said: 'You said' },
  zh: { greeting: '今天想聊点什么？', send: '发送消息', stop: '停止', said: '你说' },
  ar: { greeting: 'على ماذا نعمل؟', send: 'إرسال', stop: 'إيقاف', said: 'قلت' },
}[pageSwitches.language];

/** In a narrow window Enter makes a new line. */
export const isNarrow = (): boolean => innerWidth < 640;
