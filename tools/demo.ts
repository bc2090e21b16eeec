// `npm run demo -- [mcp] [firefox]`
import { chosenBrowser } from './chosen-browser';
import { chatDemo } from './demo/chat';
import { mcpDemo } from './demo/mcp';

const DEMOS = { mcp: mcpDemo };

const [, demo = chatDemo] = Object.entries(DEMOS).find(([name]) => process.argv.includes(name)) ?? [];
await demo(chosenBrowser());
