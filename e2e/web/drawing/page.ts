// The script of the page that renderers.test.ts drives. It uses the public API alone.
import { createCanvasRenderer, mount } from '@arcade/canvas';
import { cartridges } from '@arcade/games';
import { defineCartridge } from '@arcade/loop/cartridge';
import { createRound, createView } from '@arcade/shell';
import { scenes } from './scenes.ts';

const nextFrame = () => new Promise(requestAnimationFrame);
const usesWebGl = (canvas) => !canvas.getContext('2d');

/** Adds so many specks that WebGL is the faster, also without a GPU. */
function heavy(cartridge) {
  const draw = (painter, state, view) => {
    const { x = 0, y = 0 } = cartridge.size(view);
    for (let at = 0; at < 2100; at++) painter.rect(x, y, 1, 1, { color: '#0b0d17' });
    cartridge.draw(painter, state, view);
  };
  return { ...cartridge, draw, feedback() {} };
}

function cartridgeOf(name) {
  const rules = {
    init: () => ({}),
    step() {},
    isOver: () => false,
    status: () => ({ over: false, scores: [0], outcomes: [null], stats: {} }),
  };
  const size = { width: 320, height: 200 };
  const draw = (painter, _, { tick }) => scenes[name](painter, tick);
  return (
    cartridges.find(({ id }) => id === name) ??
    defineCartridge({ id: 'scene', game: () => rules, size, controls: [], draw })
  );
}

function pixelsOf(canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

/** Plays some ticks, and then paints a few frames between ticks. A container may get WebGL. */
async function play(target, name, { ticks = 0, side = 440, isTurned = false, until = () => true }) {
  const round = createRound(heavy(cartridgeOf(name)), { bots: true, seed: 3 });
  const view = createView(round, { language: 'en' });
  const { width, height } = round.cartridge.size(view);
  round.play();
  for (let tick = 0; tick < ticks; tick++) round.update();
  const renderer = createCanvasRenderer(target, round, view, { isTurned });
  renderer.resize(side / Math.max(width, height));
  renderer.paint(1);
  // Sprites, fonts and WebGL arrive by themselves.
  for (let frame = 0; frame < 3 || (frame < 600 && !until()); frame++) await nextFrame();
  for (let tick = 0; tick < 4; tick++) {
    renderer.update();
    renderer.paint(0.5);
  }
  return renderer;
}

/** Draws the same frame with both renderers, and says how they differ. */
async function compare(name, options = {}) {
  const [plain, container] = [document.createElement('canvas'), document.createElement('div')];
  const until = () => options.staysPlain || usesWebGl(container.firstChild);
  const renderer = await play(container, name, { ...options, until });
  await play(plain, name, options);
  const [one, other] = [pixelsOf(plain), pixelsOf(container.firstChild)];
  let [unlike, painted, sum] = [0, 0, 0];
  for (let at = 0; at < one.length; at += 4) {
    const difference = Math.max(
      ...[0, 1, 2, 3].map((to) => Math.abs(one[at + to] - other[at + to])),
    );
    sum += difference;
    if (difference > 64) unlike++;
    if (one[at + 2] !== 0x17) painted++;
  }
  const result = {
    usedWebGl: usesWebGl(container.firstChild),
    painted,
    unlike: unlike / painted,
    meanDifference: sum / painted,
    pictures: [plain, container.firstChild].map((canvas) => canvas.toDataURL()),
    darkest: [one, other].map((pixels) => pixels.reduce((least, value) => Math.min(least, value))),
  };
  renderer.destroy();
  return result;
}

/** Mounts a game in a new box, and starts it. */
function put(name, { isHeavy = true, width = 200 } = {}) {
  const box = document.body.appendChild(document.createElement('div'));
  Object.assign(box.style, { width: `${width}px`, height: `${width}px`, float: 'left' });
  const cartridge = isHeavy ? heavy(cartridgeOf(name)) : cartridgeOf(name);
  const game = mount(box, cartridge, { screens: false, hud: false });
  game.play();
  return game;
}

/** For each canvas of the page: its renderer, its width, and the colour in its middle. */
function survey() {
  return [...document.querySelectorAll('canvas')].map((canvas) => {
    const middle = 4 * ((canvas.height >> 1) * canvas.width + (canvas.width >> 1));
    const color = pixelsOf(canvas)
      .slice(middle, middle + 3)
      .join();
    return { renderer: usesWebGl(canvas) ? 'webgl' : '2d', width: canvas.width, color };
  });
}

Object.assign(window, { compare, put, survey, scenes, ids: cartridges.map(({ id }) => id) });
