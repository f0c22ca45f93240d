// The site round the game: its size, loading, links, and playing offline.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readFileSync, readdirSync} from 'node:fs';
import {createServer} from 'node:http';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';
import {desktop, phone, serve, testEach} from './browser.js';

const {SITE} = process.env;

// The site behind `answer(path, search, response)`, which gives the file to send, if any.
const serveThrough = (answer) => async () => {
  const plain = await serve();
  const server = createServer(async (request, response) => {
    const {pathname, search} = new URL(request.url, plain.address);
    const name = await answer(pathname, search, response);
    if (name === undefined) return;
    const file = await fetch(plain.address + name.slice(1)).catch(() => Response.error());
    const headers = {'Content-Type': file.headers.get('Content-Type') ?? '', 'Cache-Control': 'no-store'};
    response.writeHead(file.status || 502, headers).end(Buffer.from(await file.arrayBuffer()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => (server.close(), server.closeAllConnections(), plain.stop());
  return {address: `http://127.0.0.1:${server.address().port}/`, stop};
};

// A host that drops .html from its addresses, as Cloudflare Pages does.
const withRedirects = serveThrough((path, search, response) => {
  const short = path.replace(/(index)?\.html$/, '');
  if (short === path) return path.replace(/maker$/, 'maker.html');
  response.writeHead(308, {Location: short + search}).end();
});

test('the site is under 500 KB compressed', (t) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 500_000);
});

testEach('the site says that it is loading, and offers a retry when a file fails', async ({visit}) => {
  let fail, missing = '/core.wasm';
  const failed = new Promise((resolve) => fail = resolve);
  const {page, see, until, errors} = await visit(desktop, '', serveThrough(async (path, search, response) => {
    if (path !== missing) return path;
    await failed;
    response.writeHead(503).end();
  }));
  const shown = (words) => until((wanted) => document.body.innerText.includes(wanted), words);
  await shown('the maze…');
  fail();
  for (const next of ['/paint.js', '/style.css', '/core.js', '']) {
    await shown('could not be loaded');
    missing = next;
    await Promise.all([page.waitForNavigation(), page.click('button')]);
  }
  await see('Campaign');
  assert.equal(await page.$('#loading'), null);
  errors.length = 0;
});

testEach('the maker offers a retry when one of its files fails', async ({visit}) => {
  let missing = '/maker-form.js';
  const {page, until, errors} = await visit(desktop, 'maker.html', serveThrough((path, search, response) =>
      path === missing ? void response.writeHead(503).end() : path));
  for (const next of ['/core.wasm', '']) {
    await until(() => document.body.innerText.includes('could not be loaded'));
    missing = next;
    await Promise.all([next && page.waitForNavigation(), page.click('#retry')]);
  }
  await until(() => document.body.innerText.includes('192 cells'));
  errors.length = 0;
});

testEach('after one visit it works offline, on a host that redirects its pages too', async ({name, visit}) => {
  const {page, server, see, until} = await visit(phone, 'maker.html', withRedirects);
  await until(() => navigator.serviceWorker.controller);
  for (const online of [true, false]) {
    if (!online) await server.stop();
    for (const path of ['maker.html', 'maker']) {
      await page.goto(`${server.address}${path}?recipe=v1.rect.5x5.1`);
      await until(() => document.body.innerText.includes('25 cells'));
    }
    for (const path of ['index.html', '']) {
      await page.goto(server.address + path);
      await see('Campaign');
    }
  }
  if (name !== 'chromium') return;
  const {installabilityErrors} = await (await page.createCDPSession()).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'), []);
});

testEach('a link that is wrong, or would take minutes, is refused', async ({visit}) => {
  const {page, server, see} = await visit(desktop, '?recipe=v1.rect.100000x2.1.wilson');
  await see('is wrong');
  for (const [query, words] of [['recipe=a1.keys-1.v1.rect.100000x2.1.wilson', 'is wrong'],
                                ['recipe=v1.hex.9000x9000.1', 'too large'],
                                ['level=tomb-11', 'no level "tomb-11"']]) {
    await page.goto(`${server.address}?${query}`);
    await see(words);
  }
});
