import { createRandom, randomFraction, randomInt, type Emit, type Random } from '@arcade/loop';
import { button, byTeamScore, defineCartridge, defineRules, pointer } from '@arcade/loop/cartridge';
import { screenToWorld, stick } from '@arcade/loop/cartridge';
import type { HeldControls, NamedRules, PlayerControls, RichPainter } from '@arcade/loop/cartridge';
import {
  atan2,
  clamp,
  createSpatialIndex,
  rotate,
  type SpatialIndex,
  type Vector,
} from '@arcade/loop/math';
import { color, integer, type Values } from '@arcade/loop/options';

// Lengths are in units of the field, and times in ticks.
const SCREEN = { width: 720, height: 450 };
const HERO = { radius: 11, speed: 2.7, reload: 8, shield: 120, bombs: 2 };
const DASH = { speed: 8, ticks: 10, interval: 60 };
const SHOT = { speed: 9, life: 60, radius: 3, spread: 0.16 };
const BLAST = { bomb: 190, hurt: 70, damage: 10, ticks: 18 };
const GIFT = { reach: 24, life: 600, killsToFirst: 6, spreadTicks: 720 };
const KINDS = {
  walker: { radius: 10, speed: 0.85, health: 1, points: 10 },
  runner: { radius: 8, speed: 1.6, health: 1, points: 20 },
  brute: { radius: 17, speed: 0.55, health: 8, points: 80 },
};
const GIFTS = ['spread', 'bomb', 'spread', 'life'] as const;
const WAVE_TICKS = 1200;
/** Enemies appear this far outside the field. */
const MARGIN = 34;
/** The share of their overlap by which each of two enemies gives way in a tick. */
const STIFFNESS = 0.45;
const USUAL_CROWD = 150;

const controls = {
  move: stick({ held: true, label: { en: 'Move', es: 'Moverse' } }),
  aim: stick({
    keys: { left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'] },
    held: true,
    label: { en: 'Shoot', es: 'Disparar' },
  }),
  dash: button({ pad: ['a', 'lb', 'lt'], label: { en: 'Dash', es: 'Esquivar' } }),
  bomb: button({ keys: ['KeyE'], pad: ['b', 'rb', 'rt'], label: { en: 'Bomb', es: 'Bomba' } }),
  cursor: pointer({
    label: { en: 'Shoot', es: 'Disparar' },
    secondary: { en: 'Bomb', es: 'Bomba' },
  }),
};
type Player = PlayerControls<typeof controls>;

const options = {
  players: integer(1, { min: 1, max: 4, label: { en: 'Players', es: 'Jugadores' } }),
  lives: integer(3, { min: 1, max: 999, label: { en: 'Lives', es: 'Vidas' } }),
  enemies: integer(USUAL_CROWD, {
    min: 20,
    max: 5000,
    label: { en: 'Most enemies at once', es: 'Máximo de enemigos' },
  }),
};
type Options = Values<typeof options>;

interface Hero extends Vector {
  /** The ways that the hero last aimed and walked. Both are 1 long. */
  aim: Vector;
  heading: Vector;
  lives: number;
  bombs: number;
  score: number;
  reload: number;
  shield: number;
  /** The ticks until the next dash. The dash itself is the first of them. */
  dashIn: number;
  spread: number;
}
interface Enemy extends Vector {
  id: number;
  kind: keyof typeof KINDS;
  radius: number;
  speed: number;
  health: number;
  flash: number;
}
type Shot = Vector & { id: number; vx: number; vy: number; life: number; player: number };
type Gift = Vector & { kind: (typeof GIFTS)[number]; life: number };
type Blast = Vector & { radius: number; age: number };

interface State {
  width: number;
  height: number;
  heroes: Hero[];
  enemies: Enemy[];
  shots: Shot[];
  gifts: Gift[];
  blasts: Blast[];
  ticks: number;
  kills: number;
  /** How many enemies are due. It grows by a fraction in each tick. */
  due: number;
  nextId: number;
  random: Random;
}
type Event = Vector & {
  type: 'shot' | 'dash' | 'bomb' | 'hurt' | 'wave' | 'gift' | Enemy['kind'];
};

function horde(rules: Options): NamedRules<State, Event, typeof controls> {
  // A larger crowd gets a larger field, which is drawn smaller.
  const growth = Math.max(1, Math.sqrt(rules.enemies / (2 * USUAL_CROWD)));
  const [width, height] = [Math.round(SCREEN.width * growth), Math.round(SCREEN.height * growth)];
  return defineRules({
    controls,
    players: rules.players,
    init: (seed): State => ({
      ...{ width, height, enemies: [], shots: [], gifts: [], blasts: [] },
      ...{ ticks: 0, kills: 0, due: 0, nextId: 0, random: createRandom(seed) },
      heroes: Array.from({ length: rules.players }, (_, player) =>
        newHero(width / 2 + 50 * (player - (rules.players - 1) / 2), height / 2, rules.lives),
      ),
    }),
    step(state, players, emit: Emit<Event>) {
      players.forEach((player, seat) => play(state, seat, player, emit));
      sendEnemies(state, rules, emit);
      const crowd = createSpatialIndex(state.enemies);
      moveShots(state, crowd);
      spreadEnemies(state, crowd);
      moveEnemies(state);
      for (const hero of state.heroes) meetEnemiesAndGifts(state, hero, emit);
      removeDead(state, emit);
    },
    score: (state, player) => state.heroes[player]!.score,
    outcome: (state) => (state.heroes.some(isAlive) ? null : 'lost'),
    stats: (state) => ({ level: waveOf(state), kills: state.kills }),
  });
}

const isAlive = (hero: Hero): boolean => hero.lives > 0;
const isDashing = (hero: Hero): boolean => hero.dashIn > DASH.interval - DASH.ticks;
const waveOf = (state: State): number => 1 + Math.floor(state.ticks / WAVE_TICKS);
const cameraOf = (state: State): { scale: number } => ({ scale: SCREEN.width / state.width });
const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const distance = (one: Vector, other: Vector): number => lengthOf(one.x - other.x, one.y - other.y);

/** The same way, 1 long. There is none for 0, 0. */
function wayOf(x: number, y: number): Vector | undefined {
  const length = lengthOf(x, y);
  return length > 0 ? { x: x / length, y: y / length } : undefined;
}

function newHero(x: number, y: number, lives: number): Hero {
  const timers = { reload: 0, shield: 0, dashIn: 0, spread: 0 };
  const ways = { aim: { x: 0, y: -1 }, heading: { x: 0, y: -1 } };
  return { x, y, lives, bombs: HERO.bombs, score: 0, ...ways, ...timers };
}

function play(state: State, seat: number, player: Player, emit: Emit<Event>): void {
  const hero = state.heroes[seat]!;
  if (!isAlive(hero)) return;
  for (const timer of ['reload', 'shield', 'dashIn', 'spread'] as const) {
    if (hero[timer] > 0) hero[timer]--;
  }
  if (player.dash.pressed && hero.dashIn === 0) {
    hero.dashIn = DASH.interval;
    emit({ type: 'dash', x: hero.x, y: hero.y });
  }
  walk(state, hero, player.move);
  const target = screenToWorld(player.cursor, cameraOf(state));
  const aim = player.cursor.primary.held
    ? wayOf(target.x - hero.x, target.y - hero.y)
    : wayOf(player.aim.x, player.aim.y);
  if (aim) shoot(state, seat, aim, emit);
  if ((player.bomb.pressed || player.cursor.secondary.pressed) && hero.bombs > 0) {
    hero.bombs--;
    blast(state, hero, BLAST.bomb);
    emit({ type: 'bomb', x: hero.x, y: hero.y });
  }
}

function walk({ width, height }: State, hero: Hero, move: Vector): void {
  hero.heading = wayOf(move.x, move.y) ?? hero.heading;
  const [{ x, y }, speed] = isDashing(hero) ? [hero.heading, DASH.speed] : [move, HERO.speed];
  hero.x = clamp(hero.x + x * speed, HERO.radius, width - HERO.radius);
  hero.y = clamp(hero.y + y * speed, HERO.radius, height - HERO.radius);
}

function shoot(state: State, player: number, aim: Vector, emit: Emit<Event>): void {
  const hero = state.heroes[player]!;
  hero.aim = aim;
  if (hero.reload > 0) return;
  hero.reload = HERO.reload;
  for (const turn of hero.spread > 0 ? [-SHOT.spread, 0, SHOT.spread] : [0]) {
    const { x, y } = rotate(aim, turn);
    const flight = { vx: x * SHOT.speed, vy: y * SHOT.speed, life: SHOT.life };
    state.shots.push({ id: state.nextId++, x: hero.x, y: hero.y, ...flight, player });
  }
  emit({ type: 'shot', x: hero.x, y: hero.y });
}

function blast(state: State, hero: Hero, radius: number): void {
  state.blasts.push({ x: hero.x, y: hero.y, radius, age: 0 });
  for (const enemy of state.enemies) {
    if (distance(enemy, hero) < radius) wound(enemy, BLAST.damage, hero);
  }
}

function wound(enemy: Enemy, damage: number, by: Hero): void {
  if (enemy.health > 0 && enemy.health <= damage) by.score += KINDS[enemy.kind].points;
  enemy.health -= damage;
  enemy.flash = 4;
}

/** Each wave is denser than the last, and ends with a lull. It brings back the heroes who fell. */
function sendEnemies(state: State, rules: Options, emit: Emit<Event>): void {
  const { random, width, height } = state;
  const time = ++state.ticks % WAVE_TICKS;
  const wave = waveOf(state);
  if (time === 0) {
    for (const hero of state.heroes) {
      if (!isAlive(hero)) Object.assign(hero, { lives: 1, shield: HERO.shield });
    }
    emit({ type: 'wave', x: width / 2, y: height / 3 });
  }
  if (time > 0.8 * WAVE_TICKS) return;
  const density = (rules.enemies / USUAL_CROWD) * ((1 + rules.players) / 2);
  for (state.due += (density * (1 + wave)) / 55; state.due >= 1; state.due--) {
    if (state.enemies.length >= rules.enemies) continue;
    const roll = randomInt(random, 24);
    const kind =
      roll < Math.min(wave - 1, 6) ? 'runner' : roll > 21 && wave > 2 ? 'brute' : 'walker';
    const [side, along] = [randomInt(random, 4), randomFraction(random)];
    const x = [-MARGIN, width + MARGIN][side] ?? along * width;
    const y = [-MARGIN, height + MARGIN][side - 2] ?? along * height;
    const { radius, speed, health } = KINDS[kind];
    state.enemies.push({ id: state.nextId++, kind, x, y, radius, speed, health, flash: 0 });
  }
}

function moveShots(state: State, crowd: SpatialIndex<Enemy>): void {
  state.shots = state.shots.filter((shot) => {
    shot.x += shot.vx;
    shot.y += shot.vy;
    const isHit = (enemy: Enemy): boolean =>
      enemy.health > 0 && distance(enemy, shot) < enemy.radius + SHOT.radius;
    const enemy = crowd.within(shot, KINDS.brute.radius + SHOT.radius).find(isHit);
    if (enemy) wound(enemy, 1, state.heroes[shot.player]!);
    return !enemy && --shot.life > 0;
  });
}

/** Enemies that overlap step apart. Only the few brutes need to look far. */
function spreadEnemies(state: State, crowd: SpatialIndex<Enemy>): void {
  crowd.forEachPair(2 * KINDS.walker.radius, (one, other) => {
    if (one.kind !== 'brute' && other.kind !== 'brute') separate(one, other);
  });
  for (const brute of state.enemies) {
    if (brute.kind !== 'brute') continue;
    for (const other of crowd.within(brute, 2 * brute.radius)) {
      if (other.kind !== 'brute' || other.id > brute.id) separate(brute, other);
    }
  }
}

function separate(one: Enemy, other: Enemy): void {
  const apart = distance(one, other);
  const overlap = one.radius + other.radius - apart;
  if (overlap <= 0 || apart === 0) return;
  const x = ((other.x - one.x) * STIFFNESS * overlap) / apart;
  const y = ((other.y - one.y) * STIFFNESS * overlap) / apart;
  one.x -= x;
  one.y -= y;
  other.x += x;
  other.y += y;
}

/** Each enemy walks to the nearest hero. */
function moveEnemies(state: State): void {
  const heroes = state.heroes.filter(isAlive);
  const haste = 1 + 0.04 * Math.min(waveOf(state) - 1, 20);
  for (const enemy of state.enemies) {
    if (enemy.flash > 0) enemy.flash--;
    else approach(enemy, nearestTo(enemy, heroes)!, enemy.speed * haste);
  }
}

function approach(body: Vector, target: Vector, step: number): void {
  const fraction = step / (distance(body, target) || Infinity);
  body.x += (target.x - body.x) * fraction;
  body.y += (target.y - body.y) * fraction;
}

function nearestTo<Body extends Vector>(point: Vector, bodies: readonly Body[]): Body | undefined {
  let nearest = bodies[0];
  for (const body of bodies) {
    if (body !== nearest && distance(body, point) < distance(nearest!, point)) nearest = body;
  }
  return nearest;
}

function meetEnemiesAndGifts(state: State, hero: Hero, emit: Emit<Event>): void {
  if (!isAlive(hero)) return;
  for (const gift of state.gifts) {
    if (gift.life === 0 || distance(gift, hero) > GIFT.reach) continue;
    gift.life = 0;
    if (gift.kind === 'spread') hero.spread = GIFT.spreadTicks;
    else hero[gift.kind === 'life' ? 'lives' : 'bombs']++;
    emit({ type: 'gift', x: gift.x, y: gift.y });
  }
  const touches = (enemy: Enemy): boolean =>
    enemy.health > 0 && distance(enemy, hero) < enemy.radius + HERO.radius - 3;
  if (hero.shield > 0 || isDashing(hero) || !state.enemies.some(touches)) return;
  hero.lives--;
  hero.shield = HERO.shield;
  blast(state, hero, BLAST.hurt);
  emit({ type: 'hurt', x: hero.x, y: hero.y });
}

function removeDead(state: State, emit: Emit<Event>): void {
  state.blasts = state.blasts.filter((each) => ++each.age < BLAST.ticks);
  state.gifts = state.gifts.filter((gift) => --gift.life > 0);
  state.enemies = state.enemies.filter(({ health, kind, x, y }) => {
    if (health > 0) return true;
    emit({ type: kind, x, y });
    // Gifts come further and further apart.
    const gifts = (kills: number): number => Math.floor(Math.sqrt(kills / GIFT.killsToFirst));
    if (gifts(++state.kills) > gifts(state.kills - 1)) {
      const place = { x: clamp(x, 30, state.width - 30), y: clamp(y, 30, state.height - 30) };
      const kind = GIFTS[(gifts(state.kills) - 1) % GIFTS.length]!;
      state.gifts.push({ ...place, kind, life: GIFT.life });
    }
    return false;
  });
}

/** Shoots at the nearest enemy, backs away from all that are close, and fetches gifts. */
function bot(state: State, player: number): HeldControls<typeof controls> {
  const hero = state.heroes[player]!;
  const home = {
    x: state.width / 2 + 70 * (player - (state.heroes.length - 1) / 2),
    y: state.height / 2,
  };
  const goal = nearestTo(hero, state.gifts) ?? home;
  const pull = Math.max(distance(goal, hero), 60);
  const move = { x: (goal.x - hero.x) / pull, y: (goal.y - hero.y) / pull };
  const close = state.enemies.filter((enemy) => distance(enemy, hero) < 110);
  for (const enemy of close) {
    const away = Math.max(1, distance(enemy, hero));
    const fear = 5000 / (away * away * away);
    move.x += (hero.x - enemy.x) * fear;
    move.y += (hero.y - enemy.y) * fear;
  }
  const target = nearestTo(hero, state.enemies);
  if (!target) return { move };
  const isCornered = distance(target, hero) < 36 && hero.shield === 0 && state.ticks % 8 === 0;
  const aim = wayOf(target.x - hero.x, target.y - hero.y);
  return { move, aim, dash: isCornered, bomb: isCornered && close.length > 6 };
}

const HERO_COLORS = ['#4dd0e1', '#81c784', '#fff176', '#ffffff'];
const GIFT_LOOKS = {
  spread: { color: '#ffd54f', shape: [0, 7, -8, -4, -3, -2, 0, -8, 3, -2, 8, -4] },
  bomb: { color: '#90caf9', shape: [0, -9, 2, -2, 9, 0, 2, 2, 0, 9, -2, 2, -9, 0, -2, -2] },
  life: { color: '#69f0ae', shape: [0, 8, -8, 0, -8, -4, -4, -7, 0, -3, 4, -7, 8, -4, 8, 0] },
};
const DART = [12, 0, -8, 8, -3, 0, -8, -8];
const HEXAGON = [18, 0, 9, 16, -9, 16, -18, 0, -9, -16, 9, -16];
const DARK = '#0d1022';
const EYE = { color: DARK, detail: true };
/** On a field that is drawn smaller than this, an eye would be one pixel. */
const MIN_SCALE_FOR_EYES = 1 / 3;

const looks = {
  walker: color('#ff5277', { colorBlind: '#d55e00', label: { en: 'Walkers', es: 'Caminantes' } }),
  runner: color('#ffa040', { colorBlind: '#e69f00', label: { en: 'Runners', es: 'Corredores' } }),
  brute: color('#b388ff', { colorBlind: '#cc79a7', label: { en: 'Brutes', es: 'Brutos' } }),
};

function drawFloor(painter: RichPainter, { width, height }: State): void {
  painter.rect(0, 0, width, height, { color: DARK });
  const line = { color: '#1a2044', detail: true };
  for (let x = 45; x < width; x += 45) painter.line(x, 0, x, height, line);
  for (let y = 45; y < height; y += 45) painter.line(0, y, width, y, line);
}

function drawEnemies(painter: RichPainter, state: State, colors: Values<typeof looks>): void {
  const living = state.heroes.filter(isAlive);
  const hasEyes = cameraOf(state).scale >= MIN_SCALE_FOR_EYES;
  for (const enemy of state.enemies) {
    const { id, kind, x, y, radius, flash } = enemy;
    const color = flash > 0 ? '#ffffff' : colors[kind];
    // Without eyes, a circle need not face anyone.
    if (kind === 'walker' && !hasEyes) painter.circle(x, y, radius, { color, key: id });
    else drawFacing(painter, enemy, nearestTo(enemy, living) ?? enemy, color, hasEyes);
  }
}

function drawFacing(
  painter: RichPainter,
  enemy: Enemy,
  prey: Vector,
  color: string,
  hasEyes: boolean,
): void {
  const { id, kind, x, y, radius } = enemy;
  painter.group({ x, y, angle: atan2(prey.y - y, prey.x - x), key: id }, () => {
    if (kind === 'walker') painter.circle(0, 0, radius, { color });
    else painter.polygon(kind === 'runner' ? DART : HEXAGON, { color });
    if (kind === 'runner' || !hasEyes) return;
    painter.circle(0.4 * radius, -0.4 * radius, 0.22 * radius, EYE);
    painter.circle(0.4 * radius, 0.4 * radius, 0.22 * radius, EYE);
  });
}

function drawHero(painter: RichPainter, hero: Hero, player: number, tick: number): void {
  const { x, y, aim, shield, dashIn } = hero;
  const color = HERO_COLORS[player]!;
  if (!isAlive(hero)) return painter.circle(x, y, HERO.radius, { color, opacity: 0.2 });
  const opacity = shield > 0 && tick % 12 < 6 ? 0.45 : 1;
  const body = { color, opacity, key: `hero ${player}`, shadow: true, trail: isDashing(hero) };
  painter.circle(x, y, HERO.radius, body);
  painter.group({ x, y, angle: atan2(aim.y, aim.x), key: `gun ${player}` }, () => {
    painter.rect(4, -3, 15, 6, { color, opacity, round: 2 });
    painter.circle(0, 0, 6.5, { color: DARK, detail: true });
    // The core is lit while a dash is ready.
    if (dashIn === 0) painter.circle(0, 0, 3.5, { color: '#ffffff', detail: true });
  });
}

// Lists of ZzFX parameters. Its sound designer plays and edits them.
const ZAP = [0.25, 0.1, 760, 0, 0.01, 0.06, 2, 1.5, -30];
const POP = [0.5, 0.2, 220, 0, 0.01, 0.1, 4, 1.4, -4];
const BOOM = [1.4, 0.1, 70, 0.01, 0.08, 0.5, 4, 1.4, -1, 0, 0, 0, 0, 0.9, 0, 0.3];
const WHOOSH = [0.5, 0, 200, 0.02, 0.04, 0.12, 1, 1, 24];

export default defineCartridge({
  id: 'horde',
  title: { en: 'Horde', es: 'Horda' },
  instructions: {
    en: 'Hold out against wave after wave. Nothing hurts you during a dash.',
    es: 'Resiste oleada tras oleada. Nada te hiere mientras esquivas.',
  },
  size: SCREEN,
  options,
  looks,
  controls,
  game: horde,
  bot: () => bot,
  ranking: byTeamScore,
  hud: (state) => {
    const each = (key: 'lives' | 'bombs'): string =>
      state.heroes.map((hero) => hero[key]).join(' ');
    const score = state.heroes.reduce((sum, hero) => sum + hero.score, 0);
    return [
      { label: { en: 'Score', es: 'Puntos' }, value: score },
      { label: { en: 'Wave', es: 'Oleada' }, value: waveOf(state) },
      { label: { en: 'Lives', es: 'Vidas' }, value: each('lives') },
      { label: { en: 'Bombs', es: 'Bombas' }, value: each('bombs') },
    ];
  },
  draw(painter, state, { looks: colors, tick }) {
    painter.group(cameraOf(state), () => {
      drawFloor(painter, state);
      for (const { x, y, radius, age } of state.blasts) {
        const left = 1 - age / BLAST.ticks;
        painter.circle(x, y, radius * (1 - left * left), { color: '#90caf9', opacity: left / 2 });
      }
      for (const { x, y, kind, life } of state.gifts) {
        if (life < 120 && tick % 16 < 6) continue;
        const { color, shape } = GIFT_LOOKS[kind];
        painter.circle(x, y, 14, { color, opacity: 0.25 });
        painter.group({ x, y }, () => painter.polygon(shape, { color }));
      }
      drawEnemies(painter, state, colors);
      for (const { id, x, y, player } of state.shots) {
        painter.circle(x, y, SHOT.radius, { color: HERO_COLORS[player]!, key: id, trail: true });
      }
      state.heroes.forEach((hero, player) => drawHero(painter, hero, player, tick));
    });
  },
  feedback(event, feedback, state, { looks: colors, say }) {
    const { type } = event;
    const { scale } = cameraOf(state);
    const [x, y] = [event.x * scale, event.y * scale];
    if (type === 'shot' || type === 'dash') {
      feedback.sound(type === 'shot' ? ZAP : WHOOSH);
    } else if (type === 'bomb' || type === 'hurt') {
      feedback.sound(BOOM, type === 'hurt' ? 5 : 0);
      feedback.shake(type === 'hurt' ? 1 : 0.6);
    } else if (type === 'wave') {
      feedback.label(say({ en: `WAVE ${waveOf(state)}`, es: `OLEADA ${waveOf(state)}` }), x, y);
      feedback.sound('level');
    } else if (type === 'gift') {
      feedback.sound('bonus');
    } else {
      feedback.burst(x, y, colors[type]);
      feedback.sound(POP, type === 'brute' ? -9 : 0);
    }
  },
});
