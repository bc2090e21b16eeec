import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { loadNodeModel } from '../../tools/node-model';
import { BROWSERS, launch, until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { cosine, largestDifference } from '../model/compare';
import { buildProbe } from './model-probe/build';

const TEXTS = ["I'm coeliac.", 'Where should we eat in Lyon?', '我下周去成都出差', 'We chose Postgres. '.repeat(40)];
const PASSAGE = { context: 'Redis or a dict?', text: "Let's go with the dict.\n我对花生过敏" };
const LONG_PASSAGES = Array(6).fill({ context: '', text: 'I live in Porto and teach maths. '.repeat(60) });

let folder;
let native;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'keepsake-model-'));
  await buildProbe(folder);
  vi.stubEnv('KEEPSAKE_OUT', folder);
  native = await loadNodeModel();
});
afterAll(() => rm(folder, { recursive: true }));

function useBrowser(name, args = []) {
  const probe = {
    async timed(method, ...args) {
      const reply = await probe.rig.inExtension(`chrome.runtime.sendMessage(${JSON.stringify({ method, args })})`);
      if (reply.error) throw new Error(reply.error);
      return { value: JSON.parse(reply.json), ms: reply.ms };
    },
    call: async (method, ...args) => (await probe.timed(method, ...args)).value,
    /** The names of the model workers that are alive. */
    workers: () => probe.rig.inExtension('navigator.locks.query().then(({ held }) => held.map((lock) => lock.name))'),
  };
  beforeAll(async () => void (probe.rig = await launch(name, await claudeStandIn(), { args })));
  afterAll(() => probe.rig.close());
  return probe;
}

describe.each(BROWSERS)('the model in %s', (name) => {
  const { call, timed, workers } = useBrowser(name);

  test('sleeps until it is needed', async () => {
    expect(await call('status')).toEqual({ state: 'asleep' });
    expect(await workers()).toEqual([]);
    await call('warmUp');
    await until('the model to load', async () => (await call('status')).state !== 'loading');
    expect(await call('status')).toEqual({ state: 'ready', backend: 'wasm', threads: name === 'firefox' ? 1 : 2 });
  });

  test.each(['live', 'bulk'])('embeds %s work as the native runtime does', async (urgency) => {
    const expected = await native.embed(TEXTS, urgency);
    (await call('embed', TEXTS, urgency)).forEach(({ vector, bar }, row) => {
      expect(cosine(vector, expected[row].vector)).toBeGreaterThan(0.997);
      expect(Math.abs(bar - expected[row].bar)).toBeLessThan(0.02);
    });
  });

  test('reads as the native runtime does', async () => {
    const [[reading], [expected]] = [await call('read', [PASSAGE]), await native.read([PASSAGE])];
    const spans = ({ text }) => text.map(({ start, end }) => [start, end]);
    const scores = ({ text }) => text.flatMap(({ tags, begins }) => [...tags, begins]);
    expect(spans(reading)).toEqual(spans(expected));
    expect(largestDifference(scores(reading), scores(expected))).toBeLessThan(0.1);
  });

  test('answers live work while bulk work runs', async () => {
    const bulk = timed('read', LONG_PASSAGES);
    const waits = [];
    for (let i = 0; i < 5; i++) waits.push((await timed('embed', [TEXTS[1]], 'live')).ms);
    // The wait is shorter than one passage takes, so live calls did not wait for the bulk run in progress.
    expect(waits.toSorted((a, b) => a - b)[2]).toBeLessThan((await bulk).ms / LONG_PASSAGES.length);
  });
});

describe('the offscreen page', () => {
  const probe = useBrowser('chromium');
  const { call, workers } = probe;
  const embed = () => call('embed', ['Hello'], 'live');

  /** Evaluates in the model's worker, without waiting for the outcome. */
  async function inWorker(code) {
    await embed();
    await until('earlier workers to end', async () => (await workers()).length === 1);
    const [name] = await workers();
    const target = await probe.rig.browser.waitForTarget((one) => one.url().endsWith(`offscreen.html?${name}`));
    const page = await target.asPage();
    const worker = await until('the worker', () => page.workers().find((one) => one.url().includes('model.worker')));
    await worker.evaluate(`void setTimeout(() => { ${code} })`);
  }

  test('is found again by a new service worker', async () => {
    await embed();
    const before = await workers();
    await probe.rig.killBackground();
    expect(await call('status')).toEqual({ state: 'asleep' });
    await embed();
    expect(await workers()).toEqual(before);
  });

  test.each([
    ['crashes', 'setTimeout(() => { throw new Error("crash"); }, 500)', 'stopped', ['read', LONG_PASSAGES]],
    ['hangs', 'for (;;);', 'timed out', ['embed', ['Hello'], 'live']],
  ])('is replaced when its worker %s', async (_, code, message, request) => {
    await inWorker(code);
    await expect(call(...request)).rejects.toThrow(message);
    expect(await call('status')).toEqual({ state: 'failed' });
    expect(await embed()).toHaveLength(1);
  });

  test('closes itself when idle', async () => {
    await inWorker('const wait = setTimeout; self.setTimeout = (run, ms) => wait(run, ms / 200);');
    await embed();
    await until('the host to notice', async () => (await call('status')).state === 'asleep');
    const pages = () => probe.rig.inExtension('chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })');
    await until('the page to close', async () => (await pages()).length === 0);
  });
});

describe('WebGPU on SwiftShader', () => {
  const probe = useBrowser('chromium', ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader']);

  test('gives the known answers, and fails a run once the device is lost', { timeout: 300_000 }, async () => {
    const page = await probe.rig.openExtensionPage('probe.html');
    expect(await page.evaluate('openGpuModel().then((gpu) => givesKnownAnswers((window.model = gpu)))')).toBe(true);

    await page.workers()[0].evaluate(() => {
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function (...args) {
        this.destroy();
        return createCommandEncoder.apply(this, args);
      };
    });
    await expect(page.evaluate('model.embed(["Hello"], "bulk")')).rejects.toBeDefined();
  });
});
