import type { Site } from '../site';
import { about } from './about';
import { watchSignIn } from './account';
import { composer } from './composer';
import { chatUrl, route } from './route';
import { SELECTORS } from './selectors';
import { transcript } from './transcript';

/** Gemini's API uses positional arrays that change without notice, so only the DOM is read. */
export const openGemini = (): Site => ({
  id: about.id,
  route,
  chatUrl,
  signIn: watchSignIn(),
  theme: () => (document.querySelector(SELECTORS.dark) ? 'dark' : 'light'),
  composer,
  transcript,
});
