import type { Measure } from '../../../domain/insights';
import { formatCount } from '../../format';
import { translated } from '../../language';

export const insightsWording = translated(
  {
    title: 'Insights',
    lead: 'How well Keepsake works for you, measured on this device.',
    span: 'Period',
    spans: { fortnight: '2 weeks', quarter: '3 months', year: 'Year' },
    measures: {
      precision: {
        name: 'Saved correctly',
        definition: 'Share of the memories saved from your chats that you did not undo or correct.',
      },
      hitRate: {
        name: 'Found when needed',
        definition:
          'Share of needed memories that Keepsake suggested before you attached or repeated them. Pinned memories are not counted.',
      },
      useRate: {
        name: 'Used in the reply',
        definition: 'Share of sent memories that the reply used, estimated from its words.',
      },
      satisfaction: {
        name: 'Rated useful',
        definition: 'Share of your ratings that were “Useful”.',
      },
    } satisfies Record<Measure, { name: string; definition: string }>,
    outOf: (good: number, total: number): string => `${formatCount(good)} of ${formatCount(total)}`,
    nothing: 'No data yet',
    notEnoughData: 'not enough data',
    hollow: 'A hollow point is based on fewer than ten cases.',
    store: 'Memories stored',
    growth: 'Your current memories, by the date they were saved.',
    chats: 'Chats read',
    onDisk: 'Storage used',
  },
  {
    title: '统计',
    lead: 'Keepsake 的使用效果，全部在本机统计。',
    span: '时间范围',
    spans: { fortnight: '两周', quarter: '三个月', year: '一年' },
    measures: {
      precision: { name: '保存准确率', definition: '从对话中保存的记忆里，没有被你撤销或修改的比例。' },
      hitRate: {
        name: '命中率',
        definition: '需要用到的记忆里，由 Keepsake 主动提供、不用你手动附带或再说一遍的比例。置顶的不计入。',
      },
      useRate: { name: '使用率', definition: '已发送的记忆里，从回复的措辞来看确实被用到的比例。' },
      satisfaction: { name: '好评率', definition: '你在发送前后给出的评价里，选了“有用”的比例。' },
    },
    outOf: (good, total) => `${formatCount(good)} / ${formatCount(total)}`,
    nothing: '还没有数据',
    notEnoughData: '数据不足',
    hollow: '空心的点表示样本不足十个。',
    store: '已保存的记忆',
    growth: '现有的记忆，按保存时间累计。',
    chats: '已读取的对话',
    onDisk: '占用空间',
  },
);
