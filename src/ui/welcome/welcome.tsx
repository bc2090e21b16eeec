import './welcome.css';
import '../components/field.css';
import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../components/button';
import { Logo } from '../components/logo';
import { WelcomeImport } from '../import/welcome-import';
import { locale } from '../language';
import { libraryUrl } from '../links';
import { locationHash } from '../location-hash';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { Consent } from './consent';
import { Practice } from './practice';
import type { ByStarter } from './saved-starters';
import { Starters } from './starters';
import { useTabState } from './use-tab-state';
import { welcomeWording } from './wording';

/** Each step has its own URL hash, so that reloading and the browser's Back button work. */
const goTo = (step: number) => (): void => void (location.hash = String(step + 1));

export function Welcome(): JSX.Element {
  const words = welcomeWording.value;
  const [saved, setSaved] = useTabState<ByStarter>('saved', {});
  const other = locale.value === 'zh-CN' ? 'en' : 'zh';

  const steps = [
    <Consent onDone={goTo(1)} />,
    <Starters saved={saved} onSaved={setSaved} onBack={goTo(0)} onDone={goTo(2)} />,
    <Practice saved={saved} onBack={goTo(1)} />,
  ];
  const wanted = Number(locationHash.value) - 1;
  const step = overview.value.settings.consented && wanted in steps ? wanted : 0;
  return (
    <>
      <header>
        <Logo size={28} />
        <strong>Keepsake</strong>
        <span class="caption push">{words.step(step + 1, steps.length)}</span>
        <Button variant="quiet" icon={Languages} lang={other} onClick={() => saveSettings({ language: other })}>
          {words.otherLanguage}
        </Button>
      </header>
      {steps[step]}
      {step === 1 && (
        <aside class="welcome-sync small">
          <a href={libraryUrl('sync')}>{words.restoreBySync}</a>
        </aside>
      )}
      {step > 0 && <WelcomeImport />}
    </>
  );
}
