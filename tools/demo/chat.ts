// Plays two chats in a headless browser, and prints what was learned and the exact message sent.
import { launch, until, type BrowserName } from '../../test/harness';
import { claudeStandIn } from '../../test/stand-in/claude';
import { playFirstChat } from './first-chat';
import { show } from './show';

const TOLD = "I'm allergic to peanuts, so what can I bake for Sunday?";
const ASKED = 'Suggest a snack for my train ride';

export async function chatDemo(browser: BrowserName): Promise<void> {
  const rig = await launch(browser, await claudeStandIn());
  try {
    await playFirstChat(rig, TOLD);
    const second = await rig.openChat();
    await second.type(ASKED);
    show('In a new chat, you type:', ASKED);
    await until('the chip', () => second.overlayText('.chip'));
    show('You press Enter, and the site receives:', await second.send());
  } finally {
    await rig.close();
  }
}
