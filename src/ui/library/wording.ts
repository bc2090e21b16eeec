import { translated } from '../language';

export const libraryWording = translated(
  {
    pages: 'Library',
    page: 'Page',
    groups: { daily: 'Your data', checking: 'Activity', setup: 'Setup' },
    onDevice: 'Stored on this device only',
    synced: 'Stored on this device, and encrypted in your sync folder',
    paused: 'Keepsake is paused.',
    resume: 'Resume',
  },
  {
    pages: '记忆库',
    page: '页面',
    groups: { daily: '你的数据', checking: '使用情况', setup: '配置' },
    onDevice: '只保存在这台设备上',
    synced: '保存在这台设备上，并加密存入同步文件夹',
    paused: 'Keepsake 已暂停。',
    resume: '恢复',
  },
);
