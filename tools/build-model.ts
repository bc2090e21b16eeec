import { copyRuntime, packModels } from './model/pack';

await Promise.all([packModels(), copyRuntime()]);
