import { cartridges } from '@arcade/games';
import { startArcade } from './start.tsx';

startArcade(document.getElementById('app')!, cartridges);
