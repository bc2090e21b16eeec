// `npm run demo -- [mcp | sync] [firefox]`
import { chosenBrowser } from './chosen-browser';
import { chatDemo } from './demo/chat';
import { mcpDemo } from './demo/mcp';
import { syncDemo } from './demo/sync';

const DEMOS = { mcp: mcpDemo, sync: syncDemo };

const [, demo = chatDemo] = Object.entries(DEMOS).find(([name]) => process.argv.includes(name)) ?? [];
await demo(chosenBrowser());
