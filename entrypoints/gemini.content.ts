import { defineContentScript } from 'wxt/utils/define-content-script';
import { startPage } from '../src/page/start';
import { openGemini } from '../src/sites/gemini';

export default defineContentScript({
  // The background registers it once the user has turned the site on.
  registration: 'runtime',
  noScriptStartedPostMessage: true,
  main: (context) => startPage(openGemini(), context),
});
