// Takes the pictures in docs/images from the built extension.
// Given a folder, it instead fills that with every screen in both themes and languages, to be looked over.
import { mkdirSync } from 'node:fs';
import { launch } from '../../test/harness';
import { Screen } from '../../test/harness/screen';
import { claudeStandIn } from '../../test/stand-in/claude';
import { SCENES } from './scenes';
import { QUESTION, tellStory } from './story';

const IN_DOCS = ['popup', 'popup-detail', 'library', 'try'];

const reviewFolder = process.argv[2];
const folder = reviewFolder ?? 'docs/images';
mkdirSync(folder, { recursive: true });

const rig = await launch('chromium', await claudeStandIn());

async function photographChip(): Promise<void> {
  const tab = await rig.openChat();
  await tab.page.setViewport({ width: 900, height: 400, deviceScaleFactor: 2 });
  await tab.type(QUESTION);
  await tab.overlayShows('peanuts', '.chip');
  await tab.page.waitForFunction("closedRoot.querySelector('.chip').getAnimations().length === 0");
  await tab.page.screenshot({ path: `${folder}/chip.png` });
  // This gives the Sent page and the insights something to show.
  await tab.send();
}

async function photographScenes(language: 'en' | 'zh'): Promise<void> {
  await rig.ask('changeSettings', { language });
  for (const { name, path, size, arrange, ready } of SCENES) {
    if (!reviewFolder && !IN_DOCS.includes(name)) continue;
    const screen = await Screen.inTab(rig, path);
    await screen.page.setViewport({ ...size, deviceScaleFactor: reviewFolder ? 1 : 2 });
    await arrange?.(screen);
    await screen.page.waitForSelector(ready);
    await screen.page.mouse.move(0, 0);
    for (const theme of reviewFolder ? (['light', 'dark'] as const) : (['light'] as const)) {
      await screen.setTheme(theme);
      await screen.page.screenshot({ path: `${folder}/${reviewFolder ? `${name}-${language}-${theme}` : name}.png` });
    }
    await screen.close();
  }
}

try {
  await tellStory(rig);
  await photographChip();
  await photographScenes('en');
  if (reviewFolder) await photographScenes('zh');
} finally {
  await rig.close();
}
