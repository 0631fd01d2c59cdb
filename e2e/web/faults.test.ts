// The edges of the web app: late presses, small screens, several tabs, and forms that are half filled in.
import { cartridges } from '@arcade/games';
import { encodeReplay } from '@arcade/loop/replay';
import { expect, it } from 'vitest';
import { describeWith } from '../machine.ts';
import {
  button,
  challenge,
  download,
  expectSoon,
  frames,
  hudValue,
  phone,
  recordedInputs,
} from './browser.ts';
import {
  savedReplay,
  singleFile,
  start,
  stillTetris,
  stored,
  topOut,
  useBrowser,
} from './browser.ts';
import { fakeGamepads, pressButton } from './gamepads.ts';

const [A, B, START, DOWN, LEFT] = [0, 1, 9, 13, 14];
const storedJson = async (page, name) => JSON.parse(await stored(page, `arcade:${name}`));
const openTab = async (page, tab) => (
  await button(page, 'Settings').click(),
  button(page, tab).click()
);
async function drop(page, pieces) {
  for (let piece = 0; piece < pieces; piece++)
    await page.keyboard.press('Space').then(() => frames(page, 3));
}

/** The pairs of lines of text, or of a line and a toolbar's icon, that cover each other. */
function overlapsIn(page, selector) {
  return page.evaluate((selector) => {
    const icons = [...document.querySelectorAll('.arcade-toolbar :not(:disabled) > svg')];
    const parts = icons.map((icon) => ({ node: icon, box: icon.getBoundingClientRect() }));
    const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const range = new Range();
      range.selectNode(node);
      parts.push(...Array.from(range.getClientRects(), (box) => ({ node, box })));
    }
    // The boxes of two lines overlap a little, though their letters do not.
    const meet = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 4;
    return parts.flatMap(({ node, box }, at) =>
      parts
        .slice(0, at)
        .filter((other) => other.node !== node && meet(box, other.box))
        .map((other) => `${node.textContent} / ${other.node.textContent}`),
    );
  }, selector);
}

describeWith(['chromium'], 'play', () => {
  const { open } = useBrowser();

  it('keeps the result through a tap and a gamepad button that come as the game ends', async () => {
    const page = await open(challenge('pong-duel', { goalsToWin: 1, serveSpread: 20 }), {
      before: fakeGamepads,
    });
    await start(page);
    const hit = await page.evaluate(async () => {
      let again;
      while (!(again = document.querySelector('.arcade-primary')))
        await new Promise(requestAnimationFrame);
      window.pads[0].buttons[0].pressed = true;
      const { x, y } = again.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20) === again;
    });
    await frames(page, 4);
    expect([hit, await page.getByRole('dialog').count()]).toEqual([false, 1]);
    await start(page, 'PLAY AGAIN');
  });

  it('keeps the buttons in their places, and says what a hint costs', async () => {
    const page = await open('#/tetris', { ...phone, viewport: { width: 640, height: 300 } });
    await start(page);
    const { x, y } = await button(page, 'Pause').boundingBox();
    for (const dialogs of [1, 0]) {
      await page.touchscreen.tap(x + 20, y + 20);
      await expectSoon(page.getByRole('dialog')).toHaveCount(dialogs);
    }
    await expectSoon(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'false');
    await button(page, 'Hint').tap();
    await expectSoon(page.getByText('this game sets no record')).toBeVisible();
  });

  it('stands Pong upright on a phone, where a drag steers from below the court', async () => {
    const page = await open(challenge('pong', { serveTicks: 600 }), phone);
    await start(page);
    const court = await page.locator('canvas').boundingBox();
    expect(court.height).toBeGreaterThan(480);
    await page.touchscreen.tap(court.x + court.width / 4, 637);
    const [[input]] = await recordedInputs(page);
    expect((input >> 10) / 1023).toBeCloseTo(0.25, 1);
  });

  it('pauses on Tab, and counts a key that was held before the start', async () => {
    const page = await open('#/breakout');
    await button(page, 'START GAME').waitFor();
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('Enter');
    await frames(page);
    await page.keyboard.press('Tab');
    await expectSoon(button(page, 'RESUME')).toBeFocused();
    expect(await recordedInputs(page)).toEqual([[1]]);
  });

  it.each([
    ['tetris-marathon', 320, 500],
    ['tetris-marathon', 568, 270],
    ['breakout-levels', 568, 270],
    ['pong-duel', 320, 500],
    ['tetris-duel', 640, 280],
  ])('fits %s in Spanish into %i × %i', async (id, width, height) => {
    const page = await open(`#/${id}`, { ...phone, locale: 'es', viewport: { width, height } });
    await page.getByRole('dialog').waitFor();
    await frames(page, 20);
    const faults = await page.evaluate(() => {
      const all = (selector) =>
        [...document.querySelectorAll(selector)].filter((each) =>
          each.checkVisibility({ visibilityProperty: true }),
        );
      const card = document.querySelector('.arcade-card').getBoundingClientRect();
      const covers = (box) =>
        box.left < card.right &&
        box.right > card.left &&
        box.top < card.bottom &&
        box.bottom > card.top;
      return [
        ...(card.top < 0 || card.bottom > innerHeight || card.right > innerWidth
          ? ['the card']
          : []),
        ...all('.arcade-toolbar svg')
          .filter((icon) => covers(icon.getBoundingClientRect()))
          .map(() => 'an icon'),
        ...all('dt, .arcade-card p, .arcade-button')
          .filter((text) => parseFloat(getComputedStyle(text).fontSize) < 10.5)
          .map((text) => text.textContent),
      ];
    });
    expect(faults).toEqual([]);
  });

  it.each([
    ['fingers', phone],
    ['keys', {}],
  ])('lets no text overlap another at 568 × 280 in Spanish, with %s', async (_, device) => {
    const viewport = { width: 568, height: 280 };
    const page = await open('#/-/records', {
      ...device,
      viewport,
      locale: 'es',
      reducedMotion: 'reduce',
    });
    for (const { id } of cartridges) {
      await page.evaluate((hash) => (location.hash = hash), `#/${id}`);
      await button(page, 'INICIAR JUEGO').waitFor();
      expect.soft(await overlapsIn(page, '.arcade-card'), id).toEqual([]);
      await page.keyboard.press('Enter');
      await frames(page, 2);
      expect.soft(await overlapsIn(page, '.arcade-hud-values'), id).toEqual([]);
    }
  });

  it('seats gamepads as they are pressed, and not a headset', async () => {
    const page = await open(challenge('pong-duel', { serveTicks: 600 }), { before: fakeGamepads });
    await pressButton(page, 2, START);
    await pressButton(page, 1, DOWN);
    await pressButton(page, 2, 12);
    expect(await recordedInputs(page)).toEqual([[1], [2]]);
  });

  it('goes through the gallery by gamepad, and rebinds one that has no standard mapping', async () => {
    const page = await open('#/', { before: fakeGamepads });
    for (const each of [DOWN, A]) await pressButton(page, 1, each);
    await expectSoon(page).toHaveURL(/#\/tetris$/);
    await button(page, 'Settings').click();
    await pressButton(page, 3, 7);
    await button(page, 'Left As usual').click();
    await pressButton(page, 3, 6);
    await expectSoon(button(page, 'Left Button 6')).toBeVisible();
    await pressButton(page, 3, B);
    await start(page);
    for (const each of [6, LEFT]) await pressButton(page, 3, each);
    expect(await recordedInputs(page)).toEqual([[1]]);
    await pressButton(page, 1, B);
    await expectSoon(page).toHaveURL(/#\/$/);
  });
});

describeWith(['chromium'], 'nothing is lost', () => {
  const { open, address } = useBrowser();

  it('lists saves with their scores, and keeps a real one through eight empty starts', async () => {
    const page = await open('#/tetris');
    await start(page);
    await drop(page, 2);
    const [score] = (await savedReplay(page)).scores;
    for (let visit = 0; visit < 8; visit++) {
      for (const hash of ['#/-/records', '#/tetris'])
        await page.goto(address() + hash).then(() => frames(page, 2));
      await start(page);
      await frames(page);
    }
    for (const hash of ['#/-/records', '#/tetris'])
      await page.goto(address() + hash).then(() => frames(page, 2));
    await expectSoon(button(page, 'Continue')).toContainText(`${score} ·`);
    await button(page, 'Continue').click();
    await expectSoon(hudValue(page, 'Score')).toHaveText(`${score}`);
  });

  it('restores the keys and buttons of one game, and keeps those of the others', async () => {
    const page = await open('#/snake', { before: fakeGamepads });
    const [keys, buttons] = [['KeyU'], ['b4']].map((each) => ({ turn: each, 'horde.bomb': each }));
    await button(page, 'Settings').click();
    await pressButton(page, 3, 7);
    await button(page, 'Left As usual').click();
    await pressButton(page, 3, 6);
    await expectSoon(button(page, 'Left Button 6')).toBeVisible();
    const settings = await storedJson(page, 'settings');
    const [pad] = Object.keys(settings.gamepads);
    settings.keymaps.alone = { left: ['KeyJ'], ...keys };
    Object.assign(settings.gamepads[pad], buttons);
    await page.evaluate((text) => {
      localStorage.setItem('arcade:settings', text);
      dispatchEvent(new Event('storage'));
    }, JSON.stringify(settings));
    for (const name of ['Restore the keys', 'Restore the buttons'])
      await button(page, name).click();
    const { keymaps, gamepads } = await storedJson(page, 'settings');
    expect([keymaps.alone, gamepads[pad]]).toEqual([keys, buttons]);
  });

  it('holds every chosen gamepad button while storage is full', async () => {
    const page = await open('#/snake', { before: fakeGamepads });
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full.', 'QuotaExceededError');
      };
    });
    await button(page, 'Settings').click();
    await pressButton(page, 3, 7);
    for (const [name, index] of Object.entries({ Left: 6, Right: 5 })) {
      await button(page, `${name} As usual`).click();
      await pressButton(page, 3, index);
      await expectSoon(button(page, `${name} Button ${index}`)).toBeVisible();
    }
    await expectSoon(button(page, 'Left Button 6')).toBeVisible();
  });

  it('does not let a tab that was left behind bring back a finished game', async () => {
    const first = await open(stillTetris);
    await start(first);
    await drop(first, 1);
    await savedReplay(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await button(second, 'Continue').click();
    await start(second, 'RESUME');
    await topOut(second);
    await first.goto(`${address()}#/-/records`);
    await button(first, 'Export').waitFor();
    expect((await storedJson(first, 'saves')).saves).toEqual([]);
  });

  it('brings back a game that was left with Restart, also after a reload, and deletes one', async () => {
    const page = await open('#/tetris');
    await start(page);
    await drop(page, 2);
    const [score] = (await savedReplay(page)).scores;
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, 'Continue').click();
    await expectSoon(button(other, 'RESUME')).toBeVisible();

    await start(page, 'RESTART');
    await frames(page);
    await page.reload();
    await button(page, 'RESUME').waitFor();
    await button(page, 'Saved games').click();
    const row = page.getByRole('listitem').filter({ hasText: `${score} ·` });
    await expectSoon(row).toContainText('Left with Restart');
    await button(row, 'Delete').click();
    expect((await storedJson(page, 'saves')).saves).toHaveLength(1);
    for (const name of ['Undo', 'Continue']) await button(row, name).click();
    await expectSoon(hudValue(page, 'Score')).toHaveText(`${score}`);
    await expectSoon(button(page, 'RESUME')).toBeFocused();
    await other.reload();
    await expectSoon(hudValue(other, 'Score')).toHaveText(`${score}`);
  });

  it('keeps a long save through take-overs of a longer replay', async () => {
    const page = await open('#/tetris');
    await start(page);
    await drop(page, 1);
    const own = await savedReplay(page);
    await start(page, 'RESUME');
    await drop(page, 3);
    const longer = encodeReplay(await savedReplay(page));
    const saves = [{ id: 'tetris', token: 1, replay: encodeReplay(own) }];
    await page.goto(`${address()}#/-/records`);
    await button(page, 'Export').waitFor();
    await page.evaluate(
      (saves) =>
        localStorage.setItem(
          'arcade:saves',
          JSON.stringify({ format: 'arcade-saves', version: 1, saves }),
        ),
      saves,
    );
    for (let visit = 0; visit < 7; visit++) {
      await page.goto(`${address()}#/replay/${longer}`);
      await button(page, 'Pause').or(button(page, 'Play')).waitFor();
      await page.keyboard.press('End');
      await button(page, 'Play on from here').click();
      await button(page, 'RESUME').waitFor();
    }
    const kept = (await storedJson(page, 'saves')).saves;
    expect(kept).toHaveLength(6);
    expect(kept.at(-1)).toMatchObject(saves[0]);
  });

  it('keeps the good levels and the draft through a mistake, Esc, a bad file and a reload', async () => {
    const page = await open('#/breakout-levels');
    const load = (text) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    const inUse = async () =>
      (await storedJson(page, 'settings')).options['breakout-levels'].levels;
    const levels = page.getByLabel('Levels', { exact: true });
    await openTab(page, 'Rules');
    await load('[One]\nRR // red');
    await expectSoon(levels).toHaveValue('[One]\nRR // red');
    await load('[Two]\nR?');
    await expectSoon(page.getByRole('alert')).toContainText(/^mine\.txt: .*line 2/);
    await expectSoon(levels).toHaveValue('[One]\nRR // red');
    expect(await inUse()).toBe('[ONE]\nRR');

    await levels.fill('[Two]\nGG');
    await levels.pressSequentially('\nBB\nB?');
    await page.keyboard.press('Escape');
    await page.reload();
    await openTab(page, 'Rules');
    await expectSoon(levels).toHaveValue('[Two]\nGG\nBB\nB?');
    await expectSoon(page.getByRole('alert')).toContainText('line 4');
    expect(await inUse()).toBe('[TWO]\nGG');
  });

  it('leaves the page of whoever makes a challenge link as it is', async () => {
    const page = await open('#/tetris', { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Challenge link').click();
    await expectSoon(page.getByText('Link copied.')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(page.url()).toBe(`${address()}#/tetris`);
    await expectSoon(page.getByText('Challenge, seed')).toHaveCount(0);
    await start(page);
    const { seed } = await savedReplay(page);
    const friend = await open(`${link.replaceAll('&', '&amp;').replace('seed', 'se ed')} beat me`);
    await expectSoon(friend.getByText(`Challenge, seed ${seed}`)).toBeVisible();
  });

  it('copies a paused board as a fumen that loads again', async () => {
    const board = 'XXXX..XXXX';
    const page = await open(challenge('tetris', { board }), {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await start(page);
    await page.keyboard.press('p');
    await button(page, 'Copy as a fumen').click();
    await expectSoon(page.getByText('Copied.')).toBeVisible();
    await page.goto(`${address()}#/tetris-retro`);
    await openTab(page, 'Rules');
    await page
      .getByLabel('Starting board')
      .fill(await page.evaluate(() => navigator.clipboard.readText()));
    await expectSoon(page.getByLabel('Starting board')).toHaveValue(board);
  });

  it('says why a starting board ends the game at once, and verifies its replay', async () => {
    const page = await open(challenge('tetris', { board: 'XXXXXXXXX.\n'.repeat(20) }));
    await button(page, 'START GAME').click();
    await expectSoon(page.getByText('end the game before its first move')).toBeVisible();
    await button(page, 'Watch replay').click();
    await expectSoon(page.getByText('✓ Verified: 0')).toBeVisible();
  });

  it('keeps a draft across tabs, undoes a reset, and loads a UTF-16 file that is dropped on its box', async () => {
    const page = await open('#/breakout-levels');
    await openTab(page, 'Rules');
    const levels = page.getByLabel('Levels', { exact: true });
    await levels.fill('[Half');
    for (const name of ['Looks', 'Rules', 'Restore the defaults', 'Undo'])
      await button(page, name).click();
    await expectSoon(levels).toHaveValue('[Half');
    await levels.evaluate((box) => {
      const dataTransfer = new DataTransfer();
      const units = Uint16Array.from('\ufeff[Montaña]\nRRRR', (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([units], 'levels.txt'));
      box.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await expectSoon(levels).toHaveValue('[Montaña]\nRRRR');
  });

  it('does not restart on R once R is a control', async () => {
    const page = await open(stillTetris);
    await button(page, 'Settings').click();
    await page.getByRole('button', { name: /^Left/ }).click();
    for (const key of ['r', 'Escape']) await page.keyboard.press(key);
    await start(page);
    for (const key of ['r', 'p', 'r']) await page.keyboard.press(key).then(() => frames(page, 3));
    expect(await recordedInputs(page)).toEqual([[1]]);
  });
});

describeWith(['chromium'], 'nothing false is said', () => {
  const { open } = useBrowser();

  it('gives the only person their place when they are out, and lets them watch or play again', async () => {
    const page = await open(challenge('tetris-battle', { rows: 8 }));
    for (const choice of ['PLAY AGAIN', 'Watch the rest']) {
      if (choice === 'PLAY AGAIN') await start(page);
      await topOut(page);
      await expectSoon(page.getByRole('dialog', { name: 'YOU ARE OUT' })).toContainText(
        'Place 4 of 4',
      );
      await start(page, choice);
    }
    await page.keyboard.press('p');
    await expectSoon(page.getByRole('dialog', { name: 'PAUSED' })).toContainText('Place 4 of 4');
  });

  it('says that the bot won, and gives a sprint its time in the viewer', async () => {
    const page = await open(challenge('tetris-sprint', { lineGoal: 1 }));
    await button(page, 'Watch the bot').click();
    await expectSoon(page.getByRole('dialog', { name: 'YOUR BOT WINS' })).toBeVisible();
    await button(page, 'Watch replay').click();
    await expectSoon(page.getByText(/Verified: 0:\d\d\.\d\d/)).toBeVisible();
  });

  it('draws particles under the pause screen', async () => {
    const page = await open(challenge('tetris', { board: 'XXX....XXX', sequence: 'I' }));
    await start(page);
    await drop(page, 1);
    await page.keyboard.press('p');
    await expectSoon(button(page, 'RESUME')).toBeVisible();
    // Particles are painted on the game's canvas, and there is no other.
    const onTop = await page.locator('canvas').evaluate((canvas) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const places = [0.05, 0.5, 0.95].map((part) => [x + width * part, y + height * part]);
      return places.map(
        (place) => document.elementFromPoint(...place).closest('.arcade-overlay') !== null,
      );
    });
    expect(onTop).toEqual([true, true, true]);
  });

  it('does not store the 7 of a refused 70', async () => {
    const page = await open('#/tetris', { locale: 'es' });
    await button(page, 'Ajustes').click();
    await button(page, 'Reglas').click();
    await page.getByLabel('Filas', { exact: true }).selectText();
    await page.keyboard.type('70');
    await expectSoon(page.getByRole('alert')).toHaveText(
      /^Filas debe ser un número entero de 4 a \d+, no \d+\.$/,
    );
    expect((await storedJson(page, 'settings')).options.tetris).toEqual({});
  });

  it('checks the form as a whole, and names its fields by their labels', async () => {
    const page = await open('#/breakout');
    await openTab(page, 'Rules');
    await page.getByLabel('Rows').fill('20');
    await expectSoon(page.getByRole('alert')).toContainText('Raise “Field height” to 651');
    await page.getByLabel('Field height').fill('700');
    await expectSoon(page.getByRole('alert')).toHaveCount(0);
    expect((await storedJson(page, 'settings')).options.breakout).toEqual({
      rows: 20,
      height: 700,
    });
  });

  it('says that imported results were known already', async () => {
    const page = await open('#/tetris');
    await start(page);
    await topOut(page);
    await page.evaluate(() => (location.hash = '#/-/records'));
    await page.locator('input[type=file]').setInputFiles(await download(page, 'Export'));
    await expectSoon(page.getByText('Results imported: 0. Known already: 1.')).toBeVisible();
  });

  it('offers a file in place of a link on a page from a disk', async () => {
    const page = await open(`${singleFile}#/tetris`);
    await start(page);
    await topOut(page);
    await button(page, 'Copy link').click();
    await expectSoon(page.locator('.toast')).toHaveText(
      /no address that others can open.*Save file/,
    );
  });

  it('sets up the board and the queue from a fumen, and names a damaged one', async () => {
    const page = await open('#/tetris-marathon');
    await openTab(page, 'Rules');
    const field = page.getByLabel('Starting board');
    await field.fill('v115@RhA8HeB8');
    await expectSoon(page.getByRole('alert')).toContainText('cut short or damaged');
    await field.fill('v115@bhF8NeAgWYAFLDmClcJSAVztSAVG88A4W88A5tjFD');
    await expectSoon(field).toHaveValue('XXXXXX....');
    await expectSoon(page.getByLabel('Scripted pieces')).toHaveValue('OISZ');
  });

  it("goes on past Safari's limit on changing the address", async () => {
    const page = await open(stillTetris);
    await openTab(page, 'Rules');
    await page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException('Too often', 'SecurityError');
      };
    });
    await page.getByLabel('Columns').fill('12');
    await frames(page);
    await expectSoon(page.getByRole('alert')).toHaveCount(0);
    await page.evaluate(() => delete history.replaceState);
    await expectSoon(page).toHaveURL(/cols%22%3A12/);
  });
});
