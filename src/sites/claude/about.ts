import type { SiteInfo } from '../site';

export const about: SiteInfo = {
  id: 'claude',
  name: 'Claude',
  host: 'claude.ai',
  isOptional: false,
  newChatPath: (project) => (project ? `${project.startsWith('chan_') ? '/code' : ''}/project/${project}` : '/new'),
};
