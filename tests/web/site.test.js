// Plays the built site as a person would, on a phone and on a desktop. Every step waits for what it
// expects, never for a fixed time.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync, readdirSync} from 'node:fs';
import {createServer} from 'node:http';
import {after, before, test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {gzipSync} from 'node:zlib';
import {chromium} from 'playwright-core';

const {CHROMIUM, SITE, SCREENSHOTS} = process.env;
const phone = {viewport: {width: 390, height: 760}, deviceScaleFactor: 3, isMobile: true, hasTouch: true};

// The path moves that win levels 1 and 5, in degrees counter-clockwise from east.
const squareLevel = [90, 90, 180, 0];
const hexLevel = [270, 330, 90, 30, 150];

async function serve() {
  const script = fileURLToPath(new URL('../../examples/game/web/serve.mjs', import.meta.url));
  const server = spawn(process.execPath, [script, SITE, '0'], {stdio: ['ignore', 'pipe', 'inherit']});
  const [line] = await once(server.stdout, 'data');
  return {address: /http\S+/.exec(line)[0], stop: () => server.kill() && once(server, 'exit')};
}

// The same site on a host that drops .html from its addresses, as Cloudflare Pages does.
async function serveWithRedirects() {
  const plain = await serve();
  const server = createServer(async (request, response) => {
    const {pathname, search} = new URL(request.url, plain.address);
    const short = pathname.replace(/(index)?\.html$/, '');
    if (short !== pathname) return response.writeHead(308, {Location: short + search}).end();
    const file = await fetch(plain.address + pathname.slice(1).replace(/^maker$/, 'maker.html'));
    const headers = {'Content-Type': file.headers.get('Content-Type') ?? '', 'Cache-Control': 'no-store'};
    response.writeHead(file.status, headers).end(Buffer.from(await file.arrayBuffer()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => (server.close(), server.closeAllConnections(), plain.stop());
  return {address: `http://127.0.0.1:${server.address().port}/`, stop};
}

let browser;
before(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync',
                '--disable-background-networking', '--disable-component-update'];
  browser = await chromium.launch({executablePath: CHROMIUM, args});
});
after(() => browser.close());

// A fresh visitor. The page notes where each text is painted, and counts its frames.
async function visit(t, device, path = '', host = serve) {
  const server = await host();
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    await server.stop();
    assert.deepEqual(errors, []);
  });
  await page.addInitScript(() => {
    Object.assign(window, {places: {}, painted: 0});
    const {fillText} = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function(text, x, y, width) {
      places[text] = [x / devicePixelRatio, y / devicePixelRatio];
      ++painted;
      window.firstAt ??= performance.now();
      fillText.call(this, text, x, y, width);
    };
  });
  await page.goto(server.address + path);
  const tools = await context.newCDPSession(page);
  const see = (text) => page.waitForFunction(
      (wanted) => `\n${document.querySelector('canvas')?.textContent}\n`.includes(wanted), text)
      .catch(async () => assert.fail(`no "${text}" in: ${await page.textContent('body')}`));
  const touch = (type, ...touchPoints) => tools.send('Input.dispatchTouchEvent', {type, touchPoints});
  return {
    page, server, tools, see,
    async press(label) {
      await see(`\n${label}\n`);
      const place = await page.evaluate((text) => places[text], label);
      await (device.hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
    },
    async swipe(...angles) {
      for (const angle of angles.map((degrees) => degrees * Math.PI / 180)) {
        const point = (reach) => ({x: 190 + reach * Math.cos(angle), y: 200 - reach * Math.sin(angle)});
        await touch('touchStart', point(0));
        for (const reach of [20, 45, 80]) await touch('touchMove', point(reach));
        await touch('touchEnd');
      }
    },
    shoot: (name) => SCREENSHOTS && page.screenshot({path: `${SCREENSHOTS}/${name}.png`}),
  };
}

test('the site is under 500 KB compressed', (t) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 500_000);
});

test('swipes win a square and a hex level, and a reload keeps them, offline too', async (t) => {
  const {page, server, tools, see, press, swipe, shoot} = await visit(t, phone);
  await see('Campaign');
  assert.equal(await page.evaluate(() => document.querySelector('canvas').width), 3 * 390);
  t.diagnostic(`first picture after ${await page.evaluate(() => Math.round(firstAt))} ms`);
  await shoot('phone-menu');
  await press('Campaign');
  for (const [number, moves] of [[1, squareLevel], [5, hexLevel]]) {
    await press(`${number}`);
    await swipe(...moves.slice(0, 2));
    await see('Moves 2');
    await shoot(`phone-level-${number}`);
    await swipe(...moves.slice(2));
    await see(`\n✓ ${number}\n`);
  }
  await shoot('phone-campaign');

  await page.evaluate(() => navigator.serviceWorker.ready);
  const {installabilityErrors} = await tools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'), []);
  await server.stop();
  await page.reload();
  await press('Campaign');
  await see('\n✓ 1\n');
  await see('\n✓ 5\n');
  await page.goto(`${server.address}maker.html?recipe=v1.rect.5x5.1`);
  await page.getByText('25 cells').waitFor();
});

test('a host that redirects its pages serves every visit, offline too', async (t) => {
  const {page, server, see} = await visit(t, phone, 'maker.html', serveWithRedirects);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const online of [true, false]) {
    if (!online) await server.stop();
    for (const path of ['maker.html', 'maker']) {
      await page.goto(`${server.address}${path}?recipe=v1.rect.5x5.1`);
      await page.getByText('25 cells').waitFor();
    }
    for (const path of ['index.html', '']) {
      await page.goto(server.address + path);
      await see('Campaign');
    }
  }
});

test('a short link that would take minutes is refused', async (t) => {
  const {page, server, see} = await visit(t, phone, '?recipe=v1.rect.100000x2.1.wilson');
  await see('is wrong');
  await page.goto(`${server.address}?recipe=a1.keys-1.v1.rect.100000x2.1.wilson`);
  await see('is wrong');
  await page.goto(`${server.address}maker.html?recipe=v1.rect.100000x2.1.wilson`);
  await page.locator('body.wrong').waitFor();
  await page.getByLabel('Recipe').fill('v1.rect.2x2.1.aldous-broder');
  await page.getByText('4 cells').waitFor();
  await page.getByLabel('Width').fill('100000');
  await page.locator('body.wrong').waitFor();
});

test('swipes take the key and win a level of Tomb, and a phone has room for the last', async (t) => {
  const {page, see, press, swipe, shoot} = await visit(t, phone);
  const steps = (keys) => swipe(...[...keys].map((key) => 90 * 'dwas'.indexOf(key)));
  await press('Tomb');
  await press('The key');
  await see('Find the key');
  await press('Path');
  await see('\nStep');
  await steps('sdsaawwwddsddsasddw');
  await see('Keys 1/1');
  await shoot('phone-tomb-1');
  await steps('saawdwaawdddsddssaw');
  await see('\n✓ 1\n');
  await shoot('phone-tomb');
  await press('The clock');
  await press('Fire');
  await shoot('phone-tomb-10');
  await page.setViewportSize({width: 760, height: 360});
  await see('Level 10');
  await shoot('landscape-tomb-10');
});

test('a link opens its maze, which survives a turn of the phone, and Back goes up', async (t) => {
  const {page, see, press, swipe, shoot} = await visit(t, phone, '?recipe=v1.hex.40x30.7&dark');
  await see('hex 40x30 dark\nSeed 7\n');
  await swipe(30, 90, 150, 210, 270, 330, 30, 90, 150);
  await shoot('phone-dark');
  await page.setViewportSize({width: 760, height: 360});
  await page.waitForFunction(() => document.querySelector('canvas').width === 3 * 760);
  await see('Seed 7\n');
  await shoot('landscape-dark');
  await page.goBack();
  await press('○ Square');
  await see('● Square');
  await shoot('landscape-free-play');
  await press('←');
  await page.waitForFunction(() => !history.state?.depth);
  await press('Campaign');
  await page.waitForFunction(() => history.state?.depth === 1);
  await see('hex 6x4');
  await shoot('landscape-campaign');
  await page.goBack();
  await see('Maze maker');
  await shoot('landscape-menu');
  await page.setViewportSize({width: 360, height: 640});
  await page.waitForFunction(() => document.querySelector('canvas').width === 3 * 360);
  await press('Free play');
  await see('Width');
  await shoot('phone-free-play');
});

test('keys go by their positions, a menu rests, and a damaged save is kept', async (t) => {
  const {page, server, see, shoot} = await visit(t, {viewport: {width: 1280, height: 720}});
  await see('Campaign'); // or this visit would be the one to find the damage
  await page.evaluate(() => localStorage.setItem('mazegame.progress', '{"vers'));
  await page.reload();
  await see('set aside');
  assert.equal(await page.evaluate(() => localStorage['mazegame.progress.damaged-1']), '{"vers');
  assert.equal(await page.evaluate(async () => {
    const pass = async () => { for (let i = 0; i < 10; ++i) await new Promise(requestAnimationFrame); };
    await pass();
    const before = painted;
    await pass();
    return painted - before;
  }), 0);

  for (const key of ['Enter', 'Enter', 'Tab']) await page.keyboard.press(key);
  // On a Russian layout. Each key comes up at once, since on a busy machine it would count as held.
  await page.evaluate((sides) => {
    for (const side of sides)
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, {code: `Key${'DWAS'[side]}`, key: 'вцфы'[side]}));
  }, squareLevel.map((degrees) => degrees / 90));
  await see('\n✓ 1\n');
  await shoot('desktop-campaign');

  await page.goto(`${server.address}?recipe=v1.polar.6x12.3`);
  await see('polar 6x12');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await see('Paused');
  await shoot('desktop-polar');
  await page.goto(`${server.address}?recipe=v1.hex.9000x9000.1`);
  await see('too large');
  await page.goto(`${server.address}?recipe=a1.keys-2.hive-1.attempt-0.v1.hex.14x9.7`);
  await see('Keys 0/2');
});

test('the maker weaves, and the game plays the weave', async (t) => {
  const {page, see, shoot} = await visit(t, {viewport: {width: 1280, height: 720}}, 'maker.html?recipe=v1.rect.12x8.3');
  await page.getByText('96 cells').waitFor();
  await page.getByLabel('Weave').fill('1000');
  assert.equal(await page.getByLabel('Recipe').inputValue(), 'v1.rect.12x8.3.weave-1000');
  await page.getByRole('link', {name: 'Play'}).click();
  await see('square 12x8');
  await shoot('desktop-weave');
});

test('the maker draws a recipe, names a fault, saves an SVG and starts a game', async (t) => {
  const {page, see, press, shoot} = await visit(t, {viewport: {width: 1280, height: 720}});
  await press('Maze maker');
  const recipe = page.getByLabel('Recipe');
  await page.getByText('192 cells').waitFor();
  await page.getByLabel('Symmetry').selectOption('turn');
  assert.match(await recipe.inputValue(), /\.turn\.opposite-sides$/);
  await page.getByLabel('Symmetry').selectOption('none');
  await page.getByLabel('One path').check();
  await page.getByText('191 steps').waitFor();
  await recipe.fill('v1.rect.5x1.1.mask-br');
  await page.getByLabel('Bridge the mask').check();
  await page.getByText('5 cells').waitFor();
  await recipe.fill('v1.<b>x</b>.5x5.1');
  await page.getByText('<b>x</b>').waitFor();
  await recipe.fill('v1.hex.20x12.42.wilson.loops-10');
  await page.getByLabel('Shape').selectOption('triangle');
  await page.getByLabel('Width').fill('31');
  await page.getByLabel('Show the route').check();
  assert.equal(await recipe.inputValue(), 'v1.triangle.31x12.42.wilson.loops-10');
  await page.getByRole('img').evaluate((image) => image.decode());
  await shoot('desktop-maker');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save as SVG').click()]);
  assert.equal(download.suggestedFilename(), 'v1.triangle.31x12.42.wilson.loops-10.svg');
  assert.match(readFileSync(await download.path(), 'utf8'), /<svg[^]*<\/svg>/);
  await page.setViewportSize(phone.viewport);
  await shoot('phone-maker');
  await page.getByRole('link', {name: 'Play'}).click();
  await see('triangle 31x12\nSeed 42\n');
});
