import { addBall, addBox, addGrid, createWorld, moveCharacter } from '@arcade/physics';
import { addBody, createRigidWorld, stepRigidWorld } from '@arcade/physics/rigid';
import { expect, it } from 'vitest';
import { CameraFinder } from '../src/overlay/camera.ts';
import { findContacts } from '../src/overlay/contacts.ts';
import { drawSweptWorld } from '../src/overlay/draw-swept.ts';
import { findWorlds } from '../src/overlay/worlds.ts';

function contactsIn(state) {
  const before = JSON.stringify(state);
  const contacts = findContacts(findWorlds(state));
  expect(JSON.stringify(state)).toBe(before);
  return contacts.map(({ x, y, nx, ny }) => [x, y, nx, ny].map((each) => Math.round(each) + 0));
}

it('finds where a ball bounces, and where a character stands', () => {
  const world = createWorld();
  addBox(world, { x: 0, y: 105, width: 400, height: 10, fixed: true });
  addBall(world, { x: -50, y: 92, radius: 6, vy: 5 });
  const hero = addBox(world, { x: 50, y: 80, width: 10, height: 20 });
  moveCharacter(world, hero, { dx: 0, dy: 30 });
  expect(contactsIn({ game: { world } })).toEqual([
    [50, 100, 0, -1],
    [-50, 100, 0, -1],
  ]);
});

it('finds the contact of a rigid body that sleeps', () => {
  const world = createRigidWorld({ gravityY: 0.1, unit: 20 });
  addBody(world, { type: 'static', y: 110, shapes: [{ kind: 'box', width: 400, height: 20 }] });
  const wheel = addBody(world, { x: 30, y: 89, shapes: [{ kind: 'circle', radius: 10 }] });
  while (!wheel.asleep) stepRigidWorld(world);
  expect(contactsIn({ world })).toEqual([[30, 100, 0, -1]]);
});

it('draws only the cells in view, with their slopes', () => {
  const world = createWorld();
  const cellKinds = { 2: { slope: [0, 1] } };
  const cells = [1, 2, 1];
  addGrid(world, {
    left: 0,
    top: 0,
    cols: 3,
    rows: 1,
    cellWidth: 10,
    cellHeight: 10,
    cells,
    cellKinds,
  });
  const drawn = [];
  drawSweptWorld({ polygon: (points) => drawn.push(points) }, world, {
    x: 11,
    y: 0,
    width: 8,
    height: 9,
  });
  expect(drawn).toEqual([[10, 10, 10, 10, 20, 0, 20, 10]]);
});

it('takes the group in which the bodies are drawn for the camera, also while the hero blinks', () => {
  const world = createWorld();
  addBox(world, { x: 500, y: 50, width: 10, height: 10 });
  const finder = new CameraFinder();
  function camera(showsHero) {
    function draw(painter) {
      painter.group({ x: -200 }, () => [0, 100, 200].forEach((x) => painter.rect(x, 0, 99, 99)));
      painter.group({ scale: 2 }, () =>
        painter.group({ x: -450 }, () => showsHero && painter.rect(495, 45, 10, 10)),
      );
    }
    return finder.find(draw, { width: 200, height: 200 }, findWorlds({ world }));
  }
  for (const showsHero of [true, false])
    expect(camera(showsHero)).toEqual({ x: -900, y: 0, angle: 0, scale: 2 });
});
