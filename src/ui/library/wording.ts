import { translated } from '../language';

export const libraryWording = translated(
  { pages: 'Library', onDevice: 'Stored on this device only', paused: 'Keepsake is paused.', resume: 'Resume' },
  { pages: '记忆库', onDevice: '只保存在这台设备上', paused: 'Keepsake 已暂停。', resume: '恢复' },
);
