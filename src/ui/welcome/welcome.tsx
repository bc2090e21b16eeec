import './welcome.css';
import '../components/field.css';
import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Logo } from '../components/logo';
import { WelcomeImport } from '../import/welcome-import';
import { locale } from '../language';
import { saveSettings } from '../save-settings';
import { AboutYou, type Starter } from './about-you';
import { Consent } from './consent';
import { Practice } from './practice';
import { welcomeWording } from './wording';

export function Welcome(): JSX.Element {
  const words = welcomeWording.value;
  const [step, setStep] = useState(0);
  const [starter, setStarter] = useState<Starter>('food');
  const other = locale.value === 'zh-CN' ? 'en' : 'zh';

  function practise(first: Starter = starter): void {
    setStarter(first);
    setStep(2);
  }

  const steps = [
    <Consent onDone={() => setStep(1)} />,
    <AboutYou onDone={practise} />,
    <Practice suggestion={words.starters[starter].message} />,
  ];
  return (
    <>
      <header>
        <Logo size={28} />
        <strong>Keepsake</strong>
        <span class="caption push">{words.step(step + 1, steps.length)}</span>
        <Button look="quiet" icon={Languages} lang={other} onClick={() => saveSettings({ language: other })}>
          {words.otherLanguage}
        </Button>
      </header>
      {steps[step]}
      {step > 0 && <WelcomeImport />}
    </>
  );
}
