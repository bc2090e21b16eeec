// Opens a browser with the extension and the stand-in sites, for trying Keepsake without an account.
import { launch } from '../test/harness';
import { chatgptStandIn } from '../test/stand-in/chatgpt';
import { claudeStandIn } from '../test/stand-in/claude';
import { geminiStandIn } from '../test/stand-in/gemini';
import { chosenBrowser } from './chosen-browser';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

if (hasDisplay) {
  const alongside = [await chatgptStandIn(), await geminiStandIn()];
  const rig = await launch(chosenBrowser(), await claudeStandIn(), { headless: false, alongside });
  rig.browser.once('disconnected', () => process.exit());
  await rig.openChat();
  console.log(`Agree on Keepsake's welcome tab. Then tell the stand-in site something about yourself, open a new chat,
and ask a related question. chatgpt.com and gemini.google.com are also stand-ins here, and can be turned on under
Sites in the library. The browser's profile is deleted when you close it.`);
} else {
  console.log('There is no display, so here is the demo instead.\n');
  await import('./demo');
}
