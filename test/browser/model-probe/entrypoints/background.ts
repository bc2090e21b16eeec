import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { hostModel } from '../../../../src/platform/model-host';

export default defineBackground({
  type: 'module',
  main() {
    const model = hostModel();
    browser.runtime.onMessage.addListener(({ method, args }, _sender, respond) => {
      const started = performance.now();
      Promise.resolve(Reflect.get(model, method)(...args)).then(
        (value) => respond({ json: JSON.stringify(value ?? null, withArrays), ms: performance.now() - started }),
        (error) => respond({ error: String(error) }),
      );
      return true;
    });
  },
});

const withArrays = (_key: string, value: unknown): unknown => (value instanceof Float32Array ? [...value] : value);
