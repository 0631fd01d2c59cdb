import { mount } from '@arcade/canvas';
import game from './src/game.ts';

mount(document.body, game, { focus: true });
