import { defaultClientConditions } from 'vite';
import { defineConfig } from 'wxt';
import { originPattern } from './src/domain/site';
import { SITES } from './src/sites/catalogue';
import { licenceHooks } from './tools/release/licences';

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  outDir: process.env.KEEPSAKE_OUT ?? '.output',
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: [
      'storage',
      'unlimitedStorage',
      'alarms',
      'contextMenus',
      // To start the content script of a site that the user turns on.
      'scripting',
      ...(browser === 'chrome' ? ['offscreen'] : []),
    ],
    // To talk to the companion, for a user who turns it on.
    optional_permissions: ['nativeMessaging'],
    host_permissions: SITES.filter(({ isOptional }) => !isOptional).map(originPattern),
    optional_host_permissions: SITES.filter(({ isOptional }) => isOptional).map(originPattern),
    action: { default_title: '__MSG_name__' },
    options_ui: { page: 'library.html', open_in_tab: true },
    commands: { 'attach-memory': { suggested_key: { default: 'Alt+Shift+M' }, description: '__MSG_attachMemory__' } },
    incognito: 'not_allowed',
    content_security_policy: {
      // `default-src` keeps the background and our pages off the network altogether.
      extension_pages:
        "default-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; script-src 'self' 'wasm-unsafe-eval'; object-src 'self'",
    },
    ...(browser === 'chrome' && {
      // The first that can loop over a ReadableStream.
      minimum_chrome_version: '124',
      // WASM threads need an isolated page, which Firefox does not give to extensions.
      cross_origin_embedder_policy: { value: 'require-corp' },
      cross_origin_opener_policy: { value: 'same-origin' },
    }),
    ...(browser === 'firefox' && {
      browser_specific_settings: {
        gecko: {
          id: 'keepsake@keepsake.invalid',
          strict_min_version: '142.0',
          // Mozilla counts whatever leaves the browser, to anyone. Recalled words go to the chat site, and may say any of these.
          data_collection_permissions: {
            required: [
              'personalCommunications',
              'websiteContent',
              'personallyIdentifyingInfo',
              'healthInfo',
              'financialAndPaymentInfo',
              'locationInfo',
            ],
          },
        },
      },
    }),
  }),
  hooks: licenceHooks,
  zip: {
    exclude: ['**/inputs.sha256'],
    dotSources: true,
    // The packed models are included because Mozilla's rebuild may download from npm only.
    includeSources: [
      '{companion,entrypoints,public,src,tools/companion,tools/model,training/weights}/**',
      'tools/{build-companion,build-model,release/licences}.ts',
      '{.npmrc,LICENSE,package.json,package-lock.json,tsconfig.json,wxt.config.ts}',
      'docs/store/reviewers.md',
    ],
    excludeSources: ['public/ort/**', '**/.DS_Store'],
  },
  vite: () => ({
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es' },
    build: {
      // transformers.js alone is 500 kB, read from disk by one worker.
      chunkSizeWarningLimit: 1000,
      // Classic scripts are strict too, as the modules that they are made from are.
      rolldownOptions: { output: { strict: true } },
    },
    // The first keeps ORT's WASM out of the bundles: it is loaded from public/ort.
    resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  }),
});
