import { startModelWorker } from '../../src/model/browser/start-model-worker';

startModelWorker(location.search.slice(1), () => window.close());
