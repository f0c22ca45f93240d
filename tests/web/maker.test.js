// The maze maker.
import assert from 'node:assert/strict';
import {inflateSync} from 'node:zlib';
import {desktop, phone, testEach} from './browser.js';

const smallPhone = {...phone, width: 320, height: 568};

// Firefox keeps a PDF's pages in compressed streams of objects.
function pagesOf(pdf) {
  const text = Buffer.from(pdf).toString('latin1');
  const packed = [...text.matchAll(/\/ObjStm[^]*?stream\r?\n([^]*?)endstream/g)]
                     .map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')));
  return [text, ...packed].join('').match(/\/Type\s*\/Page\b/g).length;
}

// A visitor at the maker, who reads and works its form.
async function openMaker(visit, query = '', device = desktop) {
  const visitor = await visit(device, `maker.html${query}`);
  const {page, until} = visitor;
  const settled = () => until(() => document.querySelector('main')?.ariaBusy === 'false');
  const type = (name, value) => page.$eval(`[name=${name}]`, (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event('input', {bubbles: true}));
  }, value);
  await settled();
  return {
    ...visitor, settled,
    set: (name, value) => type(name, value).then(settled),
    click: (selector) => page.$eval(selector, (target) => target.click()).then(settled),
    go: (next) => page.goto(`${visitor.server.address}maker.html${next}`).then(settled),
    values: (...names) => page.evaluate((all) => all.map((name) => document.forms[0][name])
        .map((field) => field.type === 'checkbox' ? field.checked : field.value), names),
    // The address may lag behind a burst of edits.
    addressIs: (wanted) => until((query) => location.search === query, wanted)
        .catch(async () => assert.equal(await page.evaluate(() => location.search), wanted)),
    status: () => page.$eval('[role=status]', (line) => line.textContent),
    // Each message, by the name of the field that it follows.
    faults: () => page.$$eval('.fault', (all) => Object.fromEntries(
        all.map((fault) => [fault.previousElementSibling.control.name, fault.textContent]))),
    svg: () => page.$eval('img', async (image) => (await fetch(image.src)).text()),
    // The file that a button hands to the browser.
    save: (id) => page.evaluate((button) => new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function() {
        const file = await (await fetch(this.href)).blob();
        const {width, height} = file.type === 'image/png' ? await createImageBitmap(file) : {};
        resolve({name: this.download, width, height, text: await file.text()});
      };
      document.getElementById(button).click();
    }), id),
  };
}

testEach('maker: the main menu opens it, with a puzzle that has gaps', async ({visit}) => {
  const {page, press, until, shoot} = await visit(desktop);
  await Promise.all([page.waitForNavigation(), press('Maze maker')]);
  await until(() => document.body.innerText.includes('192 cells'));
  await until(() => /^\?recipe=v1.rect.16x12.\d+.opposite-sides&gaps$/.test(location.search));
  await shoot('maker');
});

testEach('maker: a slow build leaves the page alive, and gives way to the next edit', async ({visit}) => {
  const {page, set, status, values} = await openMaker(visit, '?recipe=v1.rect.5x5.1');
  await page.evaluate(() => {
    const {terminate} = Worker.prototype;
    Worker.prototype.terminate = function() {
      window.stopped = true;
      terminate.call(this);
    };
  });
  // The next edit comes as soon as the worker has read a recipe that takes it seconds.
  await page.evaluate(() => new MutationObserver((changes, observer) => {
    const {columns, recipe} = document.forms[0];
    if (columns.value !== '11000') return;
    observer.disconnect();
    recipe.value = 'v1.hex.4x3.1';
    recipe.dispatchEvent(new Event('input', {bubbles: true}));
  }).observe(document.forms[0], {attributes: true, subtree: true}));
  await set('recipe', 'v1.rect.11000x2.1.aldous-broder');
  assert.match(await status(), /^12 cells/);
  assert.deepEqual(await values('shape', 'algorithm'), ['hex', 'dfs']);
  assert.ok(await page.evaluate(() => window.stopped));

  // A large SVG would be drawn on the page's own thread.
  for (const [size, words] of [['120x100', /^12000 cells.*junctions\.$/], ['20000x1', /first part/]]) {
    await set('recipe', `v1.rect.${size}.1`);
    assert.match(await status(), words);
    assert.equal(await page.$eval('img', async (image) => (await (await fetch(image.src)).blob()).type), 'image/png');
  }
});

testEach('maker: a worker that fails to load can be tried again', async ({visit}) => {
  const {page, go, click, status, errors} = await openMaker(visit);
  await page.evaluateOnNewDocument(() => {
    const Real = Worker;
    window.Worker = function() {
      window.Worker = Real;
      return new Real('missing.js');
    };
  });
  await go('?recipe=v1.rect.5x5.1');
  assert.match(await status(), /could not be loaded/);
  await click('#retry');
  assert.match(await status(), /^25 cells/);
  errors.length = 0;
});

testEach('maker: an error stands beside its field, and says what it accepts', async ({visit}) => {
  const {set, faults, values, page} = await openMaker(visit, '?recipe=v1.hex.9x8.1');
  for (const [name, bad, message] of [
    ['floors', '2.5', /^Floors: enter a whole number from 1 to 10000, not "2.5"/],
    ['columns', '', /^Width: enter a whole number from 1 to/],
    ['columns', '99999', /^Width: .* at most 250000 cells/],
    ['rows', '-3', /^Height: .* not "-3"/],
    ['rooms', '1e3', /^Rooms: enter a whole number/],
    ['seed', ' ', /^Seed: .*a number or a word/],
    ['wrap', 'x', /^Joined edges: .*must be even/],
    ['symmetry', 'mirror-y', /^Symmetry: .*“Top and bottom”/],
    ['weave', '500', /^Weave: .*square cells/],
    ['others', '<img src=x>', /^Other options: .*"<img src=x>"/],
    ['others', 'prune-100.loops-2.5', /^Other options: "loops-2.5" needs a whole number/],
    ['adventure', 'keys-2.5', /^Adventure: "keys-2.5" needs a whole number/],
    ['adventure', 'dragon-1', /^Adventure: .*"dragon"/],
    ['recipe', 'v1', /^Recipe: it must start with v1, a shape.* v1.hex.20x12/],
  ]) {
    const [good] = await values(name);
    await set(name, bad);
    const found = await faults();
    assert.deepEqual(Object.keys(found), [name]);
    assert.match(found[name], message);
    assert.equal(await page.$eval('#play', (button) => button.ariaDisabled), 'true');
    assert.equal((await page.$$('img')).length, 1);
    await set(name, good);
    assert.deepEqual(await faults(), {});
  }
  for (const [name, halfTyped] of [['others', 'loops-50.'], ['adventure', 'keys-1.']]) {
    await set(name, halfTyped);
    assert.deepEqual(await faults(), {});
  }
  await set('recipe', `v1.rect.5x5${'.1'.repeat(20_000)}`);
  assert.deepEqual(Object.keys(await faults()), ['seed', 'others']);
});

testEach('maker: a link with one bad value fills the form, and can be mended', async ({visit}) => {
  const {go, set, faults, values, addressIs} = await openMaker(visit);
  const good = 'v1.hex.9x8.7.wilson.floors-2.braid-250.loops-10';
  for (const [part, bad, name, shown, mended] of [
    ['floors-2', 'floors-2.5', 'floors', '2.5', '2'], ['hex', '<b>', 'shape', '<b>', 'hex'],
    ['9x8', '9.5x8', 'columns', '9.5', '9'], ['9x8', '9x0', 'rows', '0', '8'],
    ['.7.', '.x.', 'seed', 'x', '7'], ['250', '2500', 'braid', '1000', '250'],
    ['loops', 'lops', 'others', 'lops-10', 'loops-10'],
  ]) {
    await go(`?recipe=${good.replace(part, bad)}`);
    assert.deepEqual(Object.keys(await faults()), [name]);
    assert.deepEqual(await values(name, 'algorithm'), [shown, 'wilson']);
    await set(name, mended);
    await addressIs(`?recipe=${good}`);
  }
});

testEach('maker: a link pasted as the recipe brings its design', async ({visit}) => {
  const {set, values, addressIs, server} = await openMaker(visit, '?recipe=v1.rect.5x5.1&route');
  await set('recipe', ` ${server.address}?recipe=v1.hex.4x3.2&dark&level=classic-2 `);
  assert.deepEqual(await values('recipe', 'shape', 'route', 'dark'), ['v1.hex.4x3.2', 'hex', false, true]);
  await set('recipe', `${server.address}maker.html?recipe=v1.polar.1x4.7.centre&gaps#top`);
  await addressIs('?recipe=v1.polar.1x4.7.centre&gaps');
});

testEach('maker: a reload, Back after Another and a return from Play keep the design', async ({visit}) => {
  const {page, go, set, click, values, addressIs, settled, until, see} = await openMaker(visit, '?recipe=v1.rect.9x8.7.weave-1000');
  await set('seed', 'Mía & co');
  for (const tick of ['route', 'dark', 'gaps']) await click(`[name=${tick}]`);
  const design = () => values('recipe', 'seed', 'route', 'dark', 'gaps');
  const first = await design();
  const address = `?recipe=${first[0]}&seed=M%C3%ADa+%26+co&route&gaps&dark`;
  await addressIs(address);
  assert.deepEqual(first.slice(1), ['Mía & co', true, true, true]);
  const isBack = async () => {
    await until((wanted) => location.search === wanted && document.forms[0]?.seed.value === 'Mía & co', address);
    await settled();
    assert.deepEqual(await design(), first);
  };

  await page.reload();
  await isBack();
  await click('#another');
  assert.notEqual((await design())[0], first[0]);
  await page.evaluate(() => history.back());
  await isBack();

  await Promise.all([page.waitForNavigation(), page.click('#play')]);
  await see('square 9x8');
  assert.match(await page.evaluate(() => location.search), /&dark$/);
  await page.evaluate(() => history.go(-1 - (history.state?.depth ?? 0)));
  await isBack();
  await go(''); // as the game's menu does
  await isBack();

  await set('floors', 'two');
  await page.reload();
  await settled();
  assert.deepEqual(await values('floors', 'seed', 'route'), ['two', 'Mía & co', true]);
});

testEach('maker: a long drag changes the address seldom, and leaves it right', async ({visit}) => {
  const {page, addressIs} = await openMaker(visit, '?recipe=v1.rect.5x5.1');
  const {changes, seconds} = await page.evaluate(() => {
    const {replaceState} = history, {braid} = document.forms[0], start = performance.now();
    let count = 0;
    history.replaceState = (...given) => (++count, replaceState.apply(history, given));
    for (let step = 1; step <= 370; ++step) {
      braid.value = step % 100 * 10;
      braid.dispatchEvent(new Event('input', {bubbles: true}));
    }
    return {changes: count, seconds: (performance.now() - start) / 1000};
  });
  assert.ok(changes <= 21 + 2 * seconds, `${changes} changes in ${seconds} s`);
  await addressIs('?recipe=v1.rect.5x5.1.braid-700');
});

testEach('maker: it takes every kind of recipe, and has a control for each kind of maze', async ({visit}) => {
  const {page, set, click, values, status, svg, addressIs, faults} =
      await openMaker(visit, '?recipe=V1.Square.6x6.3');
  await addressIs('?recipe=v1.rect.6x6.3');
  for (const [name, value, option] of [['symmetry', 'turn', 'turn'], ['weave', '500', 'weave-500'],
                                       ['placement', 'centre', 'centre']]) {
    const [[usual], before] = [await values(name), await svg()];
    await set(name, value);
    await addressIs(`?recipe=v1.rect.6x6.3.${option}`);
    assert.notEqual(await svg(), before);
    await set(name, usual);
  }
  await click('[name=gaps]');
  await addressIs('?recipe=v1.rect.6x6.3.opposite-sides&gaps');
  const open = await svg();
  await click('[name=gaps]');
  assert.notEqual(await svg(), open);
  await click('[name=unicursal]');
  assert.match(await status(), /35 steps and 0 junctions/);

  await set('recipe', 'v1.rect.5x1.1.mask-br');
  await click('[name=bridges]');
  assert.match(await status(), /^5 cells/);
  await set('recipe', 'v1.polar.1x3.1.floors-2');
  assert.deepEqual((await svg()).match(/Floor \d/g), ['Floor 1', 'Floor 2']);
  assert.match(await page.$eval('form', (form) => form.innerText), /Rings/);

  await set('recipe', 'a1.keys-2.hive-1.attempt-0.v1.hex.14x9.7');
  assert.deepEqual(await values('adventure', 'columns'), ['keys-2.hive-1', '14']);
  await set('columns', '12');
  assert.match((await values('recipe'))[0], /^a1.keys-2.hive-1.attempt-\d+.v1.hex.12x9.7$/);
  assert.match(await status(), /^An adventure of 108 cells/);

  // Every option that has no control survives an edit.
  const full = 'v1.rect.9x9.7.wrap-xy.straightness-300.rooms-2.room-max-4.prune-100.braid-255.loops-10.longest-path.on-border';
  await set('recipe', full);
  await set('seed', '8');
  assert.match(await page.$eval('form', (form) => form.innerText), /Braid\s+25\.5%/);
  await addressIs(`?recipe=${full.replace('.7.', '.8.')}`);
  await click('[name=gaps]');
  assert.match((await faults()).gaps, /outer wall/);
});

testEach('maker: a puzzle and its solution are saved apart, and print on one page', async ({visit}) => {
  const {page, click, set, save, svg, until} = await openMaker(visit, '?recipe=v1.rect.8x30.1');
  const files = [await save('svg'), await save('png')];
  assert.equal(files[0].text, await svg());
  await click('[name=route]');
  files.push(await save('svg'), await save('png'));
  assert.deepEqual(files.map(({name}) => name.replace('v1.rect.8x30.1-', '')),
                   ['puzzle.svg', 'puzzle.png', 'solution.svg', 'solution.png']);
  assert.equal(new Set(files.map(({text}) => text)).size, 4);
  assert.ok(files[1].width > 8 * 50 && files[1].height > 3 * files[1].width);

  await page.evaluate(() => void (window.print = () => window.printed = true));
  await click('#print');
  await until(() => window.printed);
  for (const landscape of [false, true]) {
    assert.equal(pagesOf(await page.pdf({landscape})), 1);
    await set('columns', '90');
  }
});

testEach('maker: keys reach every control, which a small phone shows whole', async ({visit}) => {
  const {page, shoot, values, settled} = await openMaker(visit, '?recipe=v1.rect.5x1.1.mask-br', smallPhone);
  for (const size of [{width: 568, height: 320}, {width: 320, height: 568}]) {
    await page.setViewport({...page.viewport(), ...size});
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
    await shoot(`maker-${size.width}`);
  }
  await page.focus('[name=recipe]');
  const controls = await page.$$eval('form :is(input, select, button)', (all) => all.map((each) => each.name || each.id));
  for (const name of controls.reverse().slice(1)) {
    await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await page.keyboard.up('Shift');
    assert.deepEqual(await page.evaluate(() => {
      const control = document.activeElement, {x, y, width, height} = control.getBoundingClientRect();
      return [control.name || control.id, document.elementFromPoint(x + width / 2, y + height / 2) === control];
    }), [name, true]);
    if (name === 'braid') await page.keyboard.press('End');
    if (name === 'route') await page.keyboard.press(' ');
  }
  await settled();
  assert.deepEqual(await values('recipe', 'route'), ['v1.rect.5x1.1.braid-1000.mask-br', true]);
});
