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

const PRESETS = {
  everyday: { mode: 'automatic', sensitive: 'save' },
  careful: { mode: 'ask', sensitive: 'ask' },
} as const;
type Preset = keyof typeof PRESETS;

export function Consent({ onDone }: { onDone(): void }): JSX.Element {
  const words = welcomeWording.value;
  const [preset, setPreset] = useTabState<Preset>(
    'preset',
    overview.value.settings.mode === 'ask' ? 'careful' : 'everyday',
  );

  async function agree(): Promise<void> {
    if (await saveSettings({ consented: true, ...PRESETS[preset] })) onDone();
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
      <fieldset class="presets">
        <legend>{words.preset}</legend>
        {(Object.keys(PRESETS) as Preset[]).map((name) => (
          <label class="card">
            <input type="radio" name="preset" checked={name === preset} onChange={() => setPreset(name)} />
            <strong>{words.presets[name].title}</strong>
            <span class="faint">{words.presets[name].text}</span>
          </label>
        ))}
      </fieldset>
      <div class="step-actions">
        <Button variant="primary" onClick={agree}>
          {words.agree}
        </Button>
        {!overview.value.settings.consented && <p class="caption">{words.beforeConsent}</p>}
      </div>
    </Step>
  );
}
