import { startScreen } from '../../src/ui/screen';
import { Welcome } from '../../src/ui/welcome/welcome';

startScreen(Welcome);
