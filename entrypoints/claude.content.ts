import { defineContentScript } from 'wxt/utils/define-content-script';
import { startPage } from '../src/page/start';
import { claude } from '../src/sites/claude';

export default defineContentScript({
  matches: ['https://claude.ai/*'],
  // Before the site's own scripts, so that our listeners hear a send first.
  runAt: 'document_start',
  noScriptStartedPostMessage: true,
  main: (context) => startPage(claude, context),
});
