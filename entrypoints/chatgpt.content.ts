import { defineContentScript } from 'wxt/utils/define-content-script';
import { startPage } from '../src/page/start';
import { openChatgpt } from '../src/sites/chatgpt';

export default defineContentScript({
  // The background registers it once the user has turned the site on.
  registration: 'runtime',
  noScriptStartedPostMessage: true,
  main: (context) => startPage(openChatgpt(), context),
});
