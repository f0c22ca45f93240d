// Each of the arcade's games, by keys, mouse and touch. The page's clock moves only when a test
// says so, so a slow machine plays as well as a quick one.
import assert from 'node:assert/strict';
import {desktop, phone, testEach} from './browser.js';

async function start(visitor, title) {
  const {page, press, see} = visitor;
  for (const label of ['Arcade', title]) await press(label);
  await page.evaluate(() => {
    window.clock = performance.now();
    performance.now = () => clock;
    // Plays until a condition holds, for at most so long, and tells whether it does.
    window.play = async (most, done = () => false) => {
      for (const end = clock + most; clock < end && !done();) {
        clock += 100;
        for (const {frames} = painted; painted.frames === frames;) await new Promise(requestAnimationFrame);
      }
      return done();
    };
  });
  await visitor.type('Enter');
  await see('Pause\n');
  const play = (time) => page.evaluate((most) => play(most), time);
  await play(600);
  return {...visitor, play};
}

// Runs in the page: waits until the block that is next ahead lies well across the player's way.
const waitForBlock = () => play(6000, () => {
  const player = painted.discs.find(({colour}) => colour === '#ff8a3d');
  const ahead = painted.paths.filter(({ys}) => ys.length === 20 && Math.max(...ys) < player.y - player.radius);
  const nearest = Math.max(...ahead.map(({ys}) => ys[0]));
  return ahead.some(({xs, ys}) => ys[0] === nearest && Math.min(...xs) < player.x && Math.max(...xs) > player.x);
});

testEach('Lanes hops by a key, a click and a tap, and keeps its best', async ({visit}) => {
  for (const device of [desktop, phone]) {
    const {page, see, type, play, press, shoot} = await start(await visit(device), 'Lanes');
    const hops = device === phone ? [() => page.touchscreen.tap(200, 600)]
                                  : [() => type('Space'), () => page.mouse.click(500, 300)];
    for (const [done, hop] of hops.entries()) {
      assert.ok(await page.evaluate(waitForBlock));
      await hop();
      await see(`\nRows ${done + 1}\n`);
      await play(300);
    }
    await shoot(`lanes-${device.width}`);
    await page.reload();
    await press('Arcade');
    await see(`\nLanes\nBest ${hops.length}\n`);
    assert.equal(await page.evaluate(() => localStorage['mazegame.progress']), undefined);
  }
});

// The ship stays in the middle, so the floor moves as it flies. A shot is a cyan line.
const floor = (page) => page.evaluate(() => JSON.stringify(painted.boxes.slice(0, 9).map(({x, y}) => [x, y])));
const fires = (page) => page.evaluate(() =>
  play(1000, () => painted.paths.some(({xs, colour}) => xs.length === 2 && colour === '#5ce1ff')));

testEach('Shooter flies and fires by keys and by the mouse', async ({visit}) => {
  const {page, see, play, shoot} = await start(await visit(desktop), 'Shooter');
  const before = await floor(page);
  assert.ok(!await fires(page));
  for (const key of ['d', 'ArrowLeft']) await page.keyboard.down(key);
  assert.ok(await fires(page));
  await play(300);
  assert.notEqual(await floor(page), before);
  for (const key of ['d', 'ArrowLeft']) await page.keyboard.up(key);
  await play(1500);
  assert.ok(!await fires(page));
  await page.mouse.move(200, 320);
  await page.mouse.down();
  assert.ok(await fires(page));
  await page.mouse.down({button: 'right'});
  await play(100);
  await see('\nBombs 2\n');
  await shoot('shooter-keys');
});

testEach('Shooter flies and fires by two thumbs, and a third finger works the buttons', async ({visit}) => {
  const {page, see, play, placeOf, shoot} = await start(await visit(phone), 'Shooter');
  const before = await floor(page);
  const left = await page.touchscreen.touchStart(80, 600), right = await page.touchscreen.touchStart(310, 600);
  await left.move(130, 600);
  await right.move(260, 600);
  assert.ok(await fires(page));
  await play(300);
  assert.notEqual(await floor(page), before);
  const tapBeside = async (label) => {
    const {x, y} = await placeOf(label);
    await (await page.touchscreen.touchStart(x, y)).end();
  };
  await tapBeside('Bomb');
  await play(100);
  await see('\nBombs 2\n');
  await shoot('shooter-thumbs');
  for (const label of ['Pause', 'Resume']) await tapBeside(label);
  await see('\nBombs 2\n');
});

testEach('Skirmish selects and orders by keys, by the mouse and by touch', async ({visit}) => {
  const keys = await start(await visit(desktop), 'Skirmish');
  await keys.type('KeyU');
  await keys.see('\nUnits 4/8\n');
  await keys.page.mouse.move(20, 60);
  await keys.page.mouse.down();
  await keys.page.mouse.move(400, 570, {steps: 3});
  await keys.page.mouse.up();
  await keys.until(() => /\nSelected [34]\n/.test(document.querySelector('canvas').textContent));
  await keys.shoot('skirmish-keys');
  await keys.type('Escape');
  await keys.see('\nResume\nRestart\nLeave\n');

  const {page, see, press, shoot} = await start(await visit(phone), 'Skirmish');
  const finger = await page.touchscreen.touchStart(10, 700);
  await finger.move(380, 250);
  await finger.end();
  await see('\nSelected 3\n');
  await press('Unit 5');
  await see('\nUnits 4/8\n');
  await shoot('skirmish-touch');
});
