import { defineContentScript } from 'wxt/utils/define-content-script';
import { originPattern } from '../src/domain/site';
import { startPage } from '../src/page/start';
import { claude } from '../src/sites/claude';
import { about } from '../src/sites/claude/about';

export default defineContentScript({
  matches: [originPattern(about)],
  // Runs before the site's own scripts, so that our listeners get the send event first.
  runAt: 'document_start',
  noScriptStartedPostMessage: true,
  main: (context) => startPage(claude, context),
});
