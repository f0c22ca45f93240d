// Plays the game as a person would. A step waits for what it expects; the only fixed waits are for
// the moments in which the game ignores input, and a longer one does no harm.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {desktop, phone, testEach} from './browser.js';

// The path moves that win levels 1 and 5, in degrees counter-clockwise from east.
const squareLevel = [90, 90, 180, 0];
const hexLevel = [270, 330, 90, 30, 150];
const keys = (letters) => [...letters].map((letter) => `Key${letter.toUpperCase()}`);

const [playerColour, wallColour] = ['#ff8a3d', '#c9d4ea'];
const player = (page) => page.evaluate((colour) => painted.discs.find((disc) => disc.colour === colour), playerColour);
const walls = (page) => page.evaluate((colour) => painted.boxes.filter((box) => box.colour === colour), wallColour);
const onScreen = (boxes, {width, height}) =>
  boxes.length > 0 && boxes.every((box) => box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
const keptLevel = (page) => page.evaluate(() => JSON.parse(localStorage['mazegame.place']).levels[0]);

testEach('swipes win levels, and what comes late or twice does nothing', async ({visit}) => {
  const {page, see, press, placeOf, swipe, result, frames, text, until} = await visit(phone);
  // In one task, so that no machine is too slow for a double tap.
  const tap = (place, times) => page.evaluate(({x, y}, left) => {
    while (left-- > 0)
      for (const kind of ['pointerdown', 'pointerup'])
        dispatchEvent(new PointerEvent(kind, {clientX: x, clientY: y, isPrimary: true}));
  }, place, times);
  await tap(await placeOf('Campaign'), 2);
  await see('0 of 15 done');
  await press('1');
  await see('Find the way to the star.');
  await swipe(...squareLevel);
  await result('You found the way out!');
  assert.match(await text(), /\nTime\n0:\d\d\.\d\n0:\d\d\.\d\nMoves\n4\n4\n/);
  const leave = await placeOf('Leave');
  await press('Retry');

  // A finger that comes down in the level, and up on the result's button.
  await see('Moves 0');
  await swipe(...squareLevel.slice(0, 3));
  await see('Moves 3');
  const finger = await page.touchscreen.touchStart(leave.x - 60, leave.y);
  await finger.move(leave.x, leave.y);
  await result('You found the way out!');
  await finger.end();
  await frames();
  await press('Next');
  await see('Level 2');
  await until(() => location.search === '?recipe=v1.rect.8x6.1&level=campaign-2');
  await press('←');
  await press('Leave');
  await see('\n1 ✓\n5x5\nBest 0:');
  await press('5');
  await swipe(...hexLevel);
  await see('2 of 15 levels done');
});

testEach('Back and a lost focus pause, and the place outlives a reload and a kill', async ({visit}) => {
  const {page, server, see, press, swipe, frames, text, until} = await visit(phone);
  await press('Campaign');
  await press('10');
  await swipe(30, 90, 150, 210, 270, 330);
  await until(() => JSON.parse(localStorage['mazegame.place']).levels[0].moves > 0); // with no warning
  await page.evaluate(() => history.back());
  await see('Paused');
  const paused = await text();
  const kept = await keptLevel(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await frames(10);
  assert.equal(await text(), paused);

  await page.reload();
  await see(paused);
  await press('Resume');
  await see(`Moves ${kept.moves}`);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await see('Paused');
  await until(() => history.state.depth === 2);
  await page.evaluate(() => history.back());
  await see('In progress');
  await until(() => location.search === '');

  await page.goto(server.address);
  await press('Continue');
  await see(`Moves ${kept.moves}`);
  await press('Pause');
  await see('Paused');
  // Its trail and its fog are the lines after the first, and the last is a checksum.
  const lists = ({state}) => state.split('\n').slice(1, -2);
  assert.deepEqual(lists(await keptLevel(page)), lists(kept));
  await press('Restart');
  await see('Moves 0');
});

testEach('the link opens the same maze in a second browser, and settings last', async ({name, visit, visitElsewhere}) => {
  const {page, server, see, press, until, type, result} = await visit(desktop);
  if (name === 'chromium')
    await page.browserContext().overridePermissions(server.address, ['clipboard-read', 'clipboard-sanitized-write']);
  for (const label of ['Free play', '○ Dark', 'Extras', '○ Keys', '○ Doors', '←', 'Play']) await press(label);
  await see('Keys 0/2');
  await press('P Pause');
  await press('Copy link');
  await see('The link is copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, await page.evaluate(() => location.href));
  assert.match(link, /\?recipe=a1\.keys-2\.switches-1\.attempt-\d+\.v1\.rect\.15x10\.\d+&dark$/);

  const other = await visitElsewhere(desktop, link);
  await other.see('Keys 0/2');
  // A save's third word is the fingerprint of its level.
  const identity = ({level, state}) => [level, state.split(' ')[2]];
  assert.deepEqual(identity(await keptLevel(other.page)), identity(await keptLevel(page)));
  await other.page.goto(`${server.address}?level=tomb-3`);
  await other.see('Some doors shut');

  await page.goto(`${server.address}?recipe=v1.rect.5x5.1`);
  await see('Seed 1\n');
  await type('Tab', ...keys('wwad'));
  await result('You found the way out!');
  await type('Enter');
  await see('Moves 0');
  const seed = /Seed (\d+)/.exec(await page.$eval('canvas', (canvas) => canvas.textContent))[1];
  await until((wanted) => location.search === wanted, `?recipe=v1.rect.5x5.${seed}`);
  await see('Tab Path');
  await type('Escape', 'Escape');
  await see('● Dark\nExtras: 2');
});

testEach('a held key stops at the result, the last level ends the campaign, and a menu rests', async ({visit}) => {
  const {page, server, see, press, type, result, frames, text} = await visit(desktop, 'icon.svg');
  await page.evaluate(() => localStorage.setItem('mazegame.progress', '{"vers'));
  await page.evaluate(() => localStorage.setItem('mazegame.place', '{"version": 1, "levels": [{"lev'));
  await page.goto(server.address);
  await see('set aside');
  assert.equal(await page.evaluate(() => localStorage['mazegame.progress.damaged-1']), '{"vers');
  // A focus or a resize that comes late may still ask for a frame.
  const before = await page.evaluate(() => painted.frames);
  await frames(30);
  assert.ok(await page.evaluate(() => painted.frames) < before + 10);

  const {levels} = JSON.parse(readFileSync(new URL('../../examples/game/campaign.json', import.meta.url)));
  const best = levels.slice(1).map(({cells, width, height, seed, dark}) => ({
    level: `v1.${cells === 'R' ? 'rect' : 'hex'}.${width}x${height}.${seed}${dark ? ' dark' : ''}`,
    moves: 9, milliseconds: 9000,
  }));
  await page.evaluate((save) => localStorage.setItem('mazegame.progress', save), JSON.stringify({version: 1, best}));
  await page.goto(`${server.address}?level=campaign-1`);
  await see('Level 1');
  await page.keyboard.down(' ');
  await type('Tab', ...keys('wwad'));
  await result('Campaign complete!');
  for (let repeat = 0; repeat < 3; ++repeat) await page.keyboard.down(' ');
  await page.keyboard.up(' ');
  await frames();
  assert.match(await text(), /Campaign complete!/);
  await page.keyboard.press(' ');
  await see('★ Complete ★');
  await press('←');
  await see('★ Campaign');
});

testEach('arrows choose at a fork, and words say why the padlock is shut and a life lost', async ({visit}) => {
  const {page, server, see, type, result} = await visit(desktop, '?level=tomb-2');
  await see('A lever opens');
  await type(...'Right Right Up Right Right Right Right Right Left'.split(' ').map((way) => `Arrow${way}`));
  await see('Two ways are open');
  await type('ArrowDown');
  await see('Moves 9\n');
  await page.goto(`${server.address}?recipe=a1.keys-1.attempt-0.v1.rect.4x3.1`);
  await see('Keys 0/1');
  await type(...keys('sdwwaassa'));
  await see('The padlock stays shut: 1 key still to find.');
  await page.goto(`${server.address}?recipe=a1.acid-2.lives-1.v1.rect.7x5.1.prim`);
  await see('♥ 1');
  await type(...keys('dsdw'));
  await result('No lives left\nYou stepped in acid.');
});

testEach('a maze that fits shows whole, and two fingers zoom and look without moving', async ({visit}) => {
  const {page, server, see, press, frames, text, shoot} = await visit(phone, '?level=campaign-4');
  await see('Level 4');
  assert.ok(onScreen(await walls(page), phone));
  await shoot('level-4');
  await press('○ Map');
  await see('The whole maze is in view');

  await page.goto(`${server.address}?recipe=v1.rect.60x60.3`);
  await see('● Map');
  const twoFingers = async (from, to) => {
    const fingers = [await page.touchscreen.touchStart(...from[0]), await page.touchscreen.touchStart(...from[1])];
    for (const [index, finger] of fingers.entries()) await finger.move(...to[index]);
    for (const finger of fingers) await finger.end();
    await frames();
  };
  const {radius} = await player(page);
  const firstWall = async () => (await walls(page))[0];
  await twoFingers([[100, 300], [100, 400]], [[100, 250], [100, 450]]);
  const thick = await firstWall();
  await twoFingers([[100, 250], [100, 450]], [[100, 300], [100, 400]]);
  const thin = await firstWall();
  assert.ok(Math.min(thick.width, thick.height) > 1.5 * Math.min(thin.width, thin.height));
  const here = await walls(page);
  await twoFingers([[100, 300], [200, 300]], [[150, 390], [250, 390]]);
  assert.notDeepEqual(await walls(page), here);
  await twoFingers([[20, 300], [370, 300]], [[180, 300], [200, 300]]);
  assert.ok(onScreen(await walls(page), phone));
  assert.ok((await player(page)).radius < radius / 4);
  assert.match(await text(), /Moves 0\n[^]*○ Map/);
});

testEach('no text leaves a small screen, or lies on other text', async ({visit}) => {
  const {page, server, see, press, swipe, result, resize, frames, shoot} = await visit(phone);
  const check = async (screen, wanted) => {
    await see(wanted);
    for (const size of [{width: 568, height: 320}, {width: 320, height: 568}]) {
      await resize(size);
      await frames(2);
      await shoot(`${screen}-${size.width}`);
      const texts = await page.evaluate(() => painted.texts.filter(({text}) => text));
      for (const one of texts) {
        const where = `"${one.text}" in ${screen} at ${size.width}`;
        assert.ok(one.left >= 0 && one.right <= size.width && one.y > 6 && one.y < size.height - 6, where);
        assert.ok(!one.text.endsWith('…'), where);
        assert.ok(texts.every((other) => other === one || Math.abs(other.y - one.y) > 12 ||
                                         other.left >= one.right || other.right <= one.left), where);
      }
    }
  };
  await press('Campaign');
  await press('1');
  await swipe(...squareLevel);
  await result('You found');
  await check('result', 'You found');
  await press('Leave');
  await check('campaign', '1 of 15 done');
  await page.goto(`${server.address}?level=tomb-10`);
  await check('play', 'Fire');
  await press('←');
  await check('pause', 'Paused');
  await press('Leave');
  await check('tomb', '0 of 10 done');
  await page.goto(`${server.address}?level=campaign-2`);
  await see('Level 2');
  await page.goto(server.address);
  await check('menu', 'Continue');
  await press('Free play');
  await check('free-play', 'Width');
  await press('Extras');
  await check('extras', 'Ghosts');
});
