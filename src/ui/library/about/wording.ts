import type { Section } from '../../../domain/profile';
import { formatCount } from '../../format';
import { translated } from '../../language';

export const aboutWording = translated(
  {
    title: 'About you',
    lead: 'In your own words. Click a line to see where it came from, or to correct it.',
    none: 'Nothing yet. What Keepsake learns about you in your chats appears here.',
    import: 'Import past chats',
    sections: {
      you: 'You',
      work: 'Work and study',
      people: 'People and pets',
      health: 'Health',
      tastes: 'Likes and hobbies',
      home: 'Home and daily life',
      projects: 'Projects and tools',
      answers: 'How to answer',
    } satisfies Record<Section, string>,
    showAll: (count: number): string => `Show all ${formatCount(count)}`,
    subjects: 'Frequent subjects',
    project: 'Project',
    parts: { decisions: 'Decisions', open: 'Open questions', facts: 'Background' },
    everything: 'Show all',
    upcoming: 'Coming up',
  },
  {
    title: '关于你',
    lead: '都是你的原话。点击任意一条，可以查看出处或修改。',
    none: '还没有内容。随着你聊天，Keepsake 对你的了解会汇总在这里。',
    import: '导入过往对话',
    sections: {
      you: '基本情况',
      work: '工作和学习',
      people: '家人、朋友和宠物',
      health: '健康',
      tastes: '喜好',
      home: '居家和日常',
      projects: '项目和工具',
      answers: '回答方式',
    },
    showAll: (count) => `查看全部 ${formatCount(count)} 条`,
    subjects: '常聊的主题',
    project: '项目',
    parts: { decisions: '已做的决定', open: '待解决', facts: '背景' },
    everything: '查看全部',
    upcoming: '即将到来',
  },
);
