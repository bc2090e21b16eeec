// Takes the pictures in docs/images and docs/store/images from the built extension.
// `npm run screenshots -- [--language en|zh] [FOLDER]`. With a folder, it instead saves every screen there in both themes.
import { parseArgs } from 'node:util';
import { launch, type Rig } from '../../test/harness';
import { Screen } from '../../test/harness/screen';
import { claudeStandIn } from '../../test/stand-in/claude';
import { writeAtomically } from '../model/write-files';
import { scenesOf } from './scenes';
import { shotsOf, type Shot } from './shots';
import { STORIES, tellStory, type Story } from './story';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { language: { type: 'string' } } });
const reviewFolder = positionals[0];
const stories = STORIES.filter(({ language }) => language === (values.language ?? language));
if (stories.length === 0) throw new Error('--language takes en or zh.');

async function photograph(screen: Screen, shots: Shot[]): Promise<void> {
  await screen.page.mouse.move(0, 0);
  for (const { path, viewport, theme } of shots) {
    await screen.page.setViewport(viewport);
    await screen.setTheme(theme);
    await writeAtomically(path, await screen.page.screenshot());
  }
}

async function photographChip(rig: Rig, story: Story): Promise<void> {
  for (const shot of shotsOf('chip', { width: 900, height: 400 }, story, reviewFolder)) {
    rig.site.switches.theme = shot.theme;
    const tab = await rig.openChat();
    await tab.page.setViewport(shot.viewport);
    await tab.type(story.question);
    await tab.overlayShows(story.allergen, '.chip');
    await tab.press(story.allergen);
    await tab.page.mouse.move(0, 0);
    await tab.overlayShows(story.allergen, '.chip ul');
    await tab.page.waitForFunction("closedRoot.querySelector('.chip').getAnimations({ subtree: true }).length === 0");
    await writeAtomically(shot.path, await tab.page.screenshot());
    await tab.page.close();
  }
  // Gives the sent log and Insights some data.
  await (await rig.openChat()).say(story.sent);
}

async function photographScenes(rig: Rig, story: Story): Promise<void> {
  for (const { name, path, size, arrange, ready } of scenesOf(story)) {
    const shots = shotsOf(name, size, story, reviewFolder);
    if (shots.length === 0) continue;
    const screen = await Screen.inTab(rig, path);
    await screen.page.setViewport(size);
    await arrange?.(screen);
    await screen.page.waitForSelector(ready);
    await photograph(screen, shots);
    await screen.close();
  }
}

for (const story of stories) {
  const site = await claudeStandIn();
  site.switches.language = story.language;
  const rig = await launch('chromium', site);
  try {
    await tellStory(rig, story);
    await photographChip(rig, story);
    await photographScenes(rig, story);
  } finally {
    await rig.close();
  }
}
