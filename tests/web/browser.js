// What every browser test needs: the site on a server, Chromium and Firefox, and a visitor who
// reads and works the game's canvas.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {after, test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import puppeteer from 'puppeteer-core';

const {CHROMIUM, FIREFOX, SITE, SCREENSHOTS, BROWSERS = 'chromium firefox', ONLY = ''} = process.env;

export const phone = {width: 390, height: 844, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
export const desktop = {width: 1024, height: 640};

// The site on a port of its own, which gives it storage of its own too.
export async function serve() {
  const script = fileURLToPath(new URL('../../examples/game/web/serve.mjs', import.meta.url));
  const server = spawn(process.execPath, [script, SITE, '0'], {stdio: ['ignore', 'pipe', 'inherit']});
  const [line] = await once(server.stdout, 'data');
  return {address: /http\S+/.exec(line)[0], stop: () => server.kill() && once(server, 'exit')};
}

// Firefox cannot be made a phone for one page, so it has a phone's pointer or a mouse for good.
const launchers = {
  chromium: () => puppeteer.launch({
    executablePath: CHROMIUM,
    args: ['--no-sandbox', '--disable-gpu', '--disable-quic', '--disable-component-update'],
  }),
  firefox: (touch) => puppeteer.launch({
    browser: 'firefox', executablePath: FIREFOX,
    extraPrefsFirefox: {
      'ui.primaryPointerCapabilities': touch ? 1 : 6,
      'dom.w3c_touch_events.enabled': touch ? 1 : 0,
      'dom.events.testing.asyncClipboard': true,
      'fission.autostart': false,
    },
  }),
};
const running = new Map();
after(() => Promise.all([...running.values()].map(async (browser) => (await browser).close())));

function launch(name, touch) {
  const key = name === 'firefox' ? `${name} ${touch}` : name;
  if (!running.has(key)) running.set(key, launchers[name](touch));
  return running.get(key);
}

// Runs in the page: notes the texts, discs, boxes and paths of the latest frame, in CSS pixels.
function watchCanvas() {
  const painter = CanvasRenderingContext2D.prototype;
  const watch = (name, note) => {
    const original = painter[name];
    painter[name] = function(...given) {
      note(this, ...given.map((value) => typeof value === 'number' ? value / devicePixelRatio : value));
      original.apply(this, given);
    };
  };
  window.painted = {frames: 0, texts: [], discs: [], boxes: [], paths: []};
  watch('fillRect', (context, x, y, width, height) => {
    if (x === 0 && y === 0 && height * devicePixelRatio === context.canvas.height)
      window.painted = {frames: painted.frames + 1, texts: [], discs: [], boxes: [], paths: []};
    else painted.boxes.push({x, y, width, height, colour: context.fillStyle});
  });
  watch('arc', (context, x, y, radius) => painted.discs.push({x, y, radius, colour: context.fillStyle}));
  watch('beginPath', (context) => painted.paths.push({xs: [], ys: [], colour: context.fillStyle}));
  watch('lineTo', (context, x, y) => (painted.paths.at(-1).xs.push(x), painted.paths.at(-1).ys.push(y)));
  watch('fillText', (context, text, x, y, most) => {
    const width = Math.min(most, context.measureText(text).width / devicePixelRatio);
    const left = x - width * {left: 0, center: 0.5, right: 1}[context.textAlign];
    painted.texts.push({text, x: left + width / 2, y, left, right: left + width});
  });
}

// A fresh visitor at `path`, on a server of its own, or at a whole address.
async function visit(t, name, device, path = '', host = serve) {
  const server = path.startsWith('http') ? null : await host();
  const context = await (await launch(name, Boolean(device.hasTouch))).createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    await server?.stop();
    assert.deepEqual(errors, []);
  });
  const resize = (size) => page.setViewport(name === 'firefox' ? {width: size.width, height: size.height}
                                                               : {...device, ...size});
  await resize(device);
  await page.evaluateOnNewDocument(watchCanvas);
  await page.goto((server?.address ?? '') + path);

  const until = (condition, ...given) => page.waitForFunction(condition, {polling: 20}, ...given);
  const text = () => page.evaluate(() => `\n${document.querySelector('canvas')?.textContent}\n`);
  const see = (wanted) => until((part) => `\n${document.querySelector('canvas')?.textContent}\n`.includes(part), wanted)
      .catch(async () => assert.fail(`no "${wanted}" in: ${await text()}`));
  const placeOf = async (label) => {
    await see(`\n${label}\n`);
    return page.evaluate((wanted) => painted.texts.findLast((each) => each.text === wanted), label);
  };
  let lastPress = {x: -100, y: -100, time: 0};
  return {
    page, server, errors, until, text, see, placeOf,
    // Lets the game draw whatever the input so far has led to.
    frames: (count = 3) => page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count),
    async resize(size) {
      await resize(size);
      await until(({width, height}) => {
        const canvas = document.querySelector('canvas');
        return canvas.width === width * devicePixelRatio && canvas.height === height * devicePixelRatio;
      }, size);
    },
    // A second press in one place waits, as it would otherwise be a double tap.
    async press(label) {
      const {x, y} = await placeOf(label);
      if (Math.hypot(x - lastPress.x, y - lastPress.y) < 50) await sleep(Math.max(0, lastPress.time + 550 - Date.now()));
      await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      lastPress = {x, y, time: Date.now()};
    },
    // The result screen, once it takes input.
    async result(wanted) {
      await see(wanted);
      await see('\nRetry\n');
      await sleep(450);
    },
    // Each in degrees counter-clockwise from east.
    async swipe(...angles) {
      for (const angle of angles.map((degrees) => degrees * Math.PI / 180)) {
        const finger = await page.touchscreen.touchStart(150, 160);
        await finger.move(Math.round(150 + 70 * Math.cos(angle)), Math.round(160 - 70 * Math.sin(angle)));
        await finger.end();
      }
    },
    // By their codes. Each key comes up at once, since on a busy machine it would count as held.
    type: (...codes) => page.evaluate((all) => {
      for (const code of all)
        for (const kind of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(kind, {code, key: 'ы'}));
    }, codes),
    shoot: (title) => SCREENSHOTS && page.screenshot({path: `${SCREENSHOTS}/${name}-${title}.png`}),
  };
}

export const browsers = BROWSERS.split(' ');

// A test for each browser. Its body gets visit(device, path, host), visitElsewhere, which is the
// same in the other browser, and the browser's name.
export function testEach(title, body) {
  // Node 20's own filter keeps the hook that closes the browsers from running.
  for (const name of browsers.filter((each) => new RegExp(ONLY).test(`${each}: ${title}`)))
    test(`${name}: ${title}`, (t) => body({
      name,
      visit: (...where) => visit(t, name, ...where),
      visitElsewhere: (...where) => visit(t, browsers.find((other) => other !== name) ?? name, ...where),
    }));
}
