import { expect, it } from 'vitest';
import { readMap } from '../src/index.ts';
import { csvLayer, folder, TILES, tileset, tmx } from './files.ts';

const member = (name, type, value, propertyType = undefined) => ({
  name,
  type,
  value,
  propertyType,
});
const type = (name, useAs, ...members) => ({ type: 'class', name, useAs, members });
const PROJECT = {
  propertyTypes: [
    { type: 'enum', name: 'Side', values: ['left', 'right'] },
    type('Look', ['property'], member('ink', 'color', '#80112233'), member('size', 'int', 1)),
    type(
      'Bat',
      ['object', 'tile'],
      member('health', 'int', 3),
      member('side', 'string', 'left', 'Side'),
    ),
    type(
      'Boss',
      ['object'],
      member('health', 'int', 9),
      member('look', 'class', { size: 4 }, 'Look'),
    ),
    type('Scenery', ['layer'], member('detail', 'bool', true)),
    type('Cave', ['map'], member('gravity', 'float', 0.5)),
  ],
};

async function levelOf(files, name = 'maps/map.tmx', onWarning = (line) => expect.fail(line)) {
  const path = folder({ '.git': '', 'maps/tiles.png': TILES, ...files });
  return (await readMap(path(name), { onWarning })).levels[0];
}

const props = (inner) => `<properties>${inner}</properties>`;
const objects = (inner) => `<objectgroup>${inner}</objectgroup>`;
const propertiesOf = ({ objects }) => objects.map(({ properties }) => properties);
const LOOK = props(
  `<property name="look" type="class" propertytype="Look">${props('<property name="ink" type="color" value="#ff445566"/>')}</property>`,
);

it('gives maps, layers, tiles and objects the defaults of their classes', async () => {
  const tile = `<tile id="0" type="Bat">${props('<property name="side" value="right"/>')}</tile>`;
  const things = objects(`<object type="Bat"/>
    <object class="Bat">${props('<property name="health" type="int" value="0"/>')}</object>
    <object gid="1"/><object gid="1" type="Boss"/><object type="Boss">${LOOK}</object>
    <object type="Cave"/><object type="Coin"/>`);
  const map = tmx(
    tileset(tile, 'firstgid="1"') + csvLayer('1,0,0,0', 'class="Scenery"') + things,
    'class="Cave"',
  );
  const level = await levelOf({ 'game.tiled-project': PROJECT, 'maps/map.tmx': map });
  expect([level, level.layers[0], level.tiles[1]].map(({ properties }) => properties)).toEqual([
    { gravity: 0.5 },
    { detail: true },
    { health: 3, side: 'right' },
  ]);
  expect(propertiesOf(level.layers[1])).toEqual([
    { health: 3, side: 'left' },
    { health: 0, side: 'left' },
    { health: 3, side: 'right' },
    { health: 9, side: 'right', look: { ink: '#11223380', size: 4 } },
    { health: 9, look: { ink: '#445566', size: 1 } },
    {},
    {},
  ]);
});

it('gives the members of a class in JSON their types', async () => {
  const properties = [
    { name: 'look', type: 'class', propertytype: 'Look', value: { ink: '#ff445566' } },
  ];
  const map = { tilewidth: 1, tileheight: 1, layers: [], properties };
  const level = await levelOf({ 'a.tiled-project': PROJECT, 'map.tmj': map }, 'map.tmj');
  expect(level.properties).toEqual({ look: { ink: '#445566', size: 1 } });
});

it('reads the object types of Tiled 1.8', async () => {
  const level = await levelOf({
    'a.tiled-project': { objectTypesFile: 'types.xml' },
    'types.xml': `<objecttypes><objecttype name="Bat">
      <property name="health" type="int" default="3"/><property name="says" type="string"/>
    </objecttype></objecttypes>`,
    'maps/map.tmx': tmx(objects('<object type="Bat"/>')),
  });
  expect(propertiesOf(level.layers[0])).toEqual([{ health: 3, says: '' }]);
});

it('warns of a class that is in no project of its repository', async () => {
  const warnings = [];
  const files = { 'a.tiled-project': PROJECT, 'maps/.git': '', 'maps/map.tmx': tmx(LOOK) };
  const level = await levelOf(files, undefined, (line) => warnings.push(line));
  expect(level.properties).toEqual({ look: { ink: '#445566' } });
  expect(warnings).toEqual([expect.stringContaining('The class "Look" is in no project')]);
});

it.each([
  [{ 'a.tiled-project': PROJECT, 'b.tiled-project': {} }, 'differ from those of "b.tiled-project"'],
  [{ 'a.tiled-project': '{"propertyTypes": [' }, 'a.tiled-project: It is cut short'],
  [
    {
      'a.tiled-project': {
        propertyTypes: [type('Look', undefined, member('me', 'class', {}, 'Look'))],
      },
    },
    'nested too deeply',
  ],
])('refuses a project that gives no clear defaults: %#', async (files, message) => {
  await expect(levelOf({ ...files, 'maps/map.tmx': tmx(LOOK) })).rejects.toThrow(message);
});
