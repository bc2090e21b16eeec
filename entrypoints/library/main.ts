import { startScreen } from '../../src/ui/screen';
import { Library } from '../../src/ui/library/library';

startScreen(Library);
