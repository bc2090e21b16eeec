import { bin } from '../package.json';
import { bundleCompanion } from './companion/bundle';

await bundleCompanion(bin.keepsake);
