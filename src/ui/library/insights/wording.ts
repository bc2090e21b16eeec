import type { Measure } from '../../../domain/insights';
import { formatCount } from '../../format';
import { translated } from '../../language';

export const insightsWording = translated(
  {
    title: 'Insights',
    lead: 'How well Keepsake is doing for you, counted on this device.',
    span: 'Period',
    spans: { fortnight: '2 weeks', quarter: '3 months', year: 'Year' },
    measures: {
      precision: {
        name: 'Saved correctly',
        definition: 'Of the memories saved from your chats, those that you did not undo or correct.',
      },
      hitRate: {
        name: 'Found when needed',
        definition:
          'Of the memories needed, those that Keepsake offered before you attached them or said them again. Pins do not count.',
      },
      useRate: {
        name: 'Used in the reply',
        definition: 'Of the memories sent, those that the reply drew on, judged by its words.',
      },
      satisfaction: {
        name: 'Rated useful',
        definition: 'Of your ratings on the chip and after sending, those that said “Useful”.',
      },
    } satisfies Record<Measure, { name: string; definition: string }>,
    outOf: (good: number, total: number): string => `${formatCount(good)} of ${formatCount(total)}`,
    nothing: 'Nothing counted yet',
    tooFew: 'too few to judge by',
    hollow: 'A hollow point rests on fewer than ten cases.',
    store: 'Memories stored',
    growth: 'Those that you have now, by when they were saved.',
    chats: 'Chats read',
    onDisk: 'Storage used',
  },
  {
    title: '统计',
    lead: 'Keepsake 用起来效果如何，全部在本机统计。',
    span: '时间范围',
    spans: { fortnight: '两周', quarter: '三个月', year: '一年' },
    measures: {
      precision: { name: '记得准', definition: '从对话中保存的记忆里，没有被你撤销或修改的比例。' },
      hitRate: {
        name: '想得起',
        definition: '需要用到的记忆里，由 Keepsake 主动提供、不用你手动附带或再说一遍的比例。置顶的不计入。',
      },
      useRate: { name: '用得上', definition: '已发送的记忆里，从回复的措辞来看确实被用到的比例。' },
      satisfaction: { name: '你觉得有用', definition: '你在发送前后给出的评价里，选了“有用”的比例。' },
    },
    outOf: (good, total) => `${formatCount(good)} / ${formatCount(total)}`,
    nothing: '还没有数据',
    tooFew: '数量太少，还不能下结论',
    hollow: '空心的点表示样本不足十个。',
    store: '已保存的记忆',
    growth: '现有的记忆，按保存时间累计。',
    chats: '已读取的对话',
    onDisk: '占用空间',
  },
);
