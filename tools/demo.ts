// Plays two chats in a headless browser, and prints what was learned and the exact message sent.
import { launch, until } from '../test/harness';
import { claudeStandIn } from '../test/stand-in/claude';
import { chosenBrowser } from './chosen-browser';

const TOLD = "I'm allergic to peanuts, so what can I bake for Sunday?";
const ASKED = 'Suggest a snack for my train ride';

const show = (heading: string, text: string): void => console.log(`${heading}\n${text.replace(/^(?=.)/gm, '    ')}\n`);

const rig = await launch(chosenBrowser(), await claudeStandIn());
try {
  await rig.ask('changeSettings', { consented: true });

  show('In a first chat on the stand-in site, you say:', await (await rig.openChat()).say(TOLD));
  const learned = await until('a memory', async () => {
    const { rows } = await rig.ask('listMemories', { offset: 0, limit: 10 });
    return rows.map(({ kind, text }) => `[${kind}] ${text}`).join('\n');
  });
  show('Keepsake remembers:', learned);

  const second = await rig.openChat();
  await second.type(ASKED);
  show('In a new chat, you type:', ASKED);
  await until('the chip', () => second.overlayText('.chip'));
  show('You press Enter, and the site receives:', await second.send());
} finally {
  await rig.close();
}
