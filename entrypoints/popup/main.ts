import { startScreen } from '../../src/ui/screen';
import { Popup } from '../../src/ui/popup/popup';

startScreen(Popup);
