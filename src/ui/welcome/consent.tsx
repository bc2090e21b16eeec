import { Laptop, Send, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../components/button';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { Step } from './step';
import { useTabState } from './use-tab-state';
import { welcomeWording } from './wording';

const PROMISES = [
  ['stays', Laptop],
  ['sent', Send],
  ['yours', SlidersHorizontal],
] as const;

const MANNERS = {
  everyday: { mode: 'automatic', sensitive: 'save' },
  careful: { mode: 'ask', sensitive: 'ask' },
} as const;
type Manner = keyof typeof MANNERS;

export function Consent({ onDone }: { onDone(): void }): JSX.Element {
  const words = welcomeWording.value;
  const [manner, setManner] = useTabState<Manner>(
    'manner',
    overview.value.settings.mode === 'ask' ? 'careful' : 'everyday',
  );

  async function agree(): Promise<void> {
    if (await saveSettings({ consented: true, ...MANNERS[manner] })) onDone();
  }

  return (
    <Step title={words.title} lead={words.lead}>
      <ul class="promises stack">
        {PROMISES.map(([name, Icon]) => (
          <li>
            <Icon />
            <div>
              <h2>{words.promises[name].title}</h2>
              <p class="faint">{words.promises[name].text}</p>
            </div>
          </li>
        ))}
      </ul>
      <fieldset class="manners">
        <legend>{words.manner}</legend>
        {(Object.keys(MANNERS) as Manner[]).map((name) => (
          <label class="card">
            <input type="radio" name="manner" checked={name === manner} onChange={() => setManner(name)} />
            <strong>{words.manners[name].title}</strong>
            <span class="faint">{words.manners[name].text}</span>
          </label>
        ))}
      </fieldset>
      <div class="step-actions">
        <Button look="primary" onClick={agree}>
          {words.agree}
        </Button>
        {!overview.value.settings.consented && <p class="caption">{words.untilThen}</p>}
      </div>
    </Step>
  );
}
