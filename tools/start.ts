// Opens a browser with the extension on the stand-in site, so that Keepsake can be tried without an account.
import { launch } from '../test/harness';
import { claudeStandIn } from '../test/stand-in/claude';
import { chosenBrowser } from './chosen-browser';

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

if (hasDisplay) {
  const rig = await launch(chosenBrowser(), await claudeStandIn(), { headless: false });
  rig.browser.once('disconnected', () => process.exit());
  await rig.openChat();
  console.log(`Agree on Keepsake's welcome tab. Then tell the stand-in site something about yourself, open a new chat,
and ask something that it bears on. The browser's profile is thrown away when you close it.`);
} else {
  console.log('There is no display, so here is the demo instead.\n');
  await import('./demo');
}
