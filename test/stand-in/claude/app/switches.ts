import type { Switches } from '../switches';

export const switches: Switches = JSON.parse(document.getElementById('switches')!.textContent);
export const merged = switches.frontEnd === 'merged';

export const testId = (name: string): { 'data-testid': string } => ({
  'data-testid': switches.renamed ? `v2-${name.toUpperCase()}` : name,
});

export const words = {
  en: { greeting: 'What shall we work on?', send: 'Send message', stop: 'Stop', said: 'You said' },
  zh: { greeting: '今天想聊点什么？', send: '发送消息', stop: '停止', said: '你说' },
  ar: { greeting: 'على ماذا نعمل؟', send: 'إرسال', stop: 'إيقاف', said: 'قلت' },
}[switches.language];
