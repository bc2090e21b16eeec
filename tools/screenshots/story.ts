// A fictional user for each language, whose memories the screenshots show.
import { DAY } from '../../src/domain/time';
import type { Rig } from '../../test/harness';
import { captureChat } from '../../test/harness/capture-chat';
import { ORGANISATIONS } from '../../test/stand-in/claude/switches';

export interface Story {
  language: 'en' | 'zh';
  chats: [daysAgo: number, title: string, said: string, project?: string][];
  /** The user picks one of the assistant's options. */
  choice: { title: string; project: string; said: string; reply: string; answer: string };
  /** The assistant's reply in each of `chats`. */
  reply: string;
  pinned: string;
  sensitive: { title: string; said: string };
  question: string;
  /** A message that is really sent, to fill the sent log. */
  sent: string;
  /** A word from the memory that the question recalls. */
  allergen: string;
  /** A word from the memory that replaced another. */
  newHome: string;
  search: string;
}

export const STORIES: Story[] = [
  {
    language: 'en',
    chats: [
      [80, 'Weekend walks', 'I live in Graz.'],
      [66, 'Bike repair', 'I have an electric bike.'],
      [52, 'Puppy food', 'I have a beagle called Miso.'],
      [45, 'CV feedback', 'I work as a backend engineer at a logistics company.'],
      [38, 'Report storage', 'We decided to use PostgreSQL because the team knows it.', 'Report service'],
      [31, 'Getting to Vienna', 'I prefer trains to flying.'],
      [24, 'Birthday ideas', 'My daughter is six years old.'],
      [17, 'Tidying a script', 'I prefer TypeScript to JavaScript.'],
      [12, 'Portuguese verbs', "I'm learning Portuguese."],
      [6, 'Finding a dentist', 'I moved to Porto last month.'],
      [5, 'Export formats', 'Maybe we will add a CSV export later, not sure yet.', 'Report service'],
      [4, 'What to pack', "I'm flying to Madeira next month."],
      [3, 'Weekend plans', 'I love jazz.'],
      [0.1, 'Baking for Sunday', "I'm allergic to peanuts, so what can I bake for Sunday?"],
    ],
    choice: {
      title: 'Backups',
      project: 'Report service',
      said: 'How should we back up the reports database?',
      reply: 'Two good ways:\n\n1. Hourly disk snapshots\n2. Nightly dumps to object storage\n\nWhich do you prefer?',
      answer: "Let's go with the second one, it's cheaper",
    },
    reply: 'Noted.',
    pinned: 'Keep answers short, and use metric units',
    sensitive: { title: 'Winter runs', said: 'I have asthma, so how should I warm up?' },
    question: 'Suggest a snack for my train ride',
    sent: 'How do tides work?',
    allergen: 'peanuts',
    newHome: 'Porto',
    search: 'prefer',
  },
  {
    language: 'zh',
    chats: [
      [80, '周末散步', '我住在南京。'],
      [66, '换琴弦', '我会弹吉他。'],
      [52, '幼犬吃什么', '我养了一只叫豆包的柯基。'],
      [45, '修改简历', '我在一家物流公司做后端工程师。'],
      [38, '报表存储', '我们决定用 PostgreSQL，因为团队都熟悉。', '报表服务'],
      [31, '怎么去西安', '我出远门喜欢坐高铁。'],
      [24, '生日礼物', '我女儿今年六岁。'],
      [17, '整理脚本', '我更喜欢用 TypeScript 写代码。'],
      [12, '日语动词', '我正在学日语。'],
      [6, '找牙医', '我上个月搬到成都了。'],
      [5, '导出格式', '我们以后可能会加 CSV 导出，还没想好。', '报表服务'],
      [4, '带什么行李', '我下个月要去大理旅行。'],
      [3, '周末安排', '我喜欢听爵士乐。'],
      [0.1, '周日烘焙', '我对花生过敏，周日烤点什么好？'],
    ],
    choice: {
      title: '备份',
      project: '报表服务',
      said: '报表数据库该怎么备份？',
      reply: '有两种办法：\n\n1. 每小时做磁盘快照\n2. 每晚导出到对象存储\n\n你想用哪种？',
      answer: '数据库备份就用第二种吧，便宜',
    },
    reply: '好的。',
    pinned: '回答尽量简短，先说结论',
    sensitive: { title: '冬天跑步', said: '我有哮喘，跑步前该怎么热身？' },
    question: '推荐几种坐高铁时吃的零食',
    sent: '潮汐是怎么形成的？',
    allergen: '花生',
    newHome: '成都',
    search: '喜欢',
  },
];

export async function tellStory(rig: Rig, { language, chats, choice, pinned, sensitive, reply }: Story): Promise<void> {
  await rig.ask('changeSettings', { consented: true, language });
  for (const [daysAgo, title, said, project] of chats) {
    await captureChat(rig, said, {
      account: ORGANISATIONS.personal,
      title,
      project,
      reply,
      at: Date.now() - daysAgo * DAY,
    });
  }
  await captureChat(rig, choice.said, { ...choice, account: ORGANISATIONS.personal, at: Date.now() - 2 * DAY });
  // The user has answered the questions in Review.
  for (const item of (await rig.ask('listReview', { offset: 0, limit: 50 })).rows) {
    const { id } = item.memory;
    if (item.type === 'conflict')
      await rig.ask('settleConflict', { earlier: item.earlier.id, later: id, keep: 'later' });
    else await rig.ask('markMemories', { ids: [id], mark: 'approve' });
  }
  const { token } = await rig.ask('addMemory', { text: pinned, kind: 'preference' });
  await rig.ask('markMemories', { ids: [token], mark: 'pin' });

  // One new question is still open.
  await rig.ask('changeSettings', { sensitive: 'ask' });
  await captureChat(rig, sensitive.said, { account: ORGANISATIONS.personal, title: sensitive.title });
}
