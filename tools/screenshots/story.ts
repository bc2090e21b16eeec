// An invented user, whose store the screenshots show.
import { DAY } from '../../src/domain/time';
import type { Rig } from '../../test/harness';
import { hear } from '../../test/harness/hear';
import { ORGANISATIONS } from '../../test/stand-in/claude/switches';

const CHATS: [daysAgo: number, title: string, said: string, project?: string][] = [
  [80, 'Weekend walks', 'I live in Graz.'],
  [66, 'Training plan', 'I run three times a week.'],
  [52, 'Puppy food', 'I have a beagle called Miso.'],
  [45, 'CV feedback', 'I work as a backend engineer at a logistics company.'],
  [38, 'Report storage', 'We decided to use PostgreSQL because the team knows it.', 'Report service'],
  [31, 'Getting to Vienna', 'I prefer trains to flying.'],
  [24, 'Birthday ideas', 'My daughter is six years old.'],
  [17, 'Tidying a script', 'I prefer TypeScript to JavaScript.'],
  [12, 'Portuguese verbs', "I'm learning Portuguese."],
  [6, 'Finding a dentist', 'I moved to Porto last month.'],
  [3, 'Coffee at home', 'I drink my coffee black.'],
  [0.1, 'Baking for Sunday', "I'm allergic to peanuts, so what can I bake for Sunday?"],
];

export const QUESTION = 'Suggest a snack for my train ride';

export async function tellStory(rig: Rig): Promise<void> {
  await rig.ask('changeSettings', { consented: true });
  for (const [daysAgo, title, said, project] of CHATS) {
    await hear(rig, said, { account: ORGANISATIONS.personal, title, project, at: Date.now() - daysAgo * DAY });
  }
  // The user has answered the questions in Review.
  for (const item of (await rig.ask('listReview', { offset: 0, limit: 50 })).rows) {
    const { id } = item.memory;
    if (item.type === 'conflict')
      await rig.ask('settleConflict', { earlier: item.earlier.id, later: id, keep: 'later' });
    else await rig.ask('markMemories', { ids: [id], mark: 'approve' });
  }
  const { token } = await rig.ask('addMemory', {
    text: 'Keep answers short, and use metric units',
    kind: 'preference',
  });
  await rig.ask('markMemories', { ids: [token], mark: 'pin' });

  // One new question is still open.
  await rig.ask('changeSettings', { sensitive: 'ask' });
  await hear(rig, 'I have asthma, so how should I warm up?', { account: ORGANISATIONS.personal, title: 'Winter runs' });
}
