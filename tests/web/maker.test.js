// The maze maker.
import assert from 'node:assert/strict';
import {desktop, testEach} from './browser.js';

testEach('the maker draws a recipe, names a fault, offers an SVG and starts a game', async ({visit}) => {
  const {page, server, see, press, until, shoot} = await visit(desktop);
  const shown = (words) => until((wanted) => document.body.innerText.includes(wanted), words);
  const fill = (name, value) => page.$eval(`[name=${name}]`, (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event('input', {bubbles: true}));
  }, value);
  await Promise.all([page.waitForNavigation(), press('Maze maker')]);
  await shown('192 cells');
  const recipeShown = () => page.$eval('[name=recipe]', (field) => field.value);
  const tick = (words) => page.$$eval('label', (labels, wanted) =>
    labels.find((label) => label.textContent.includes(wanted)).click(), words);
  await page.select('[name=symmetry]', 'turn');
  assert.match(await recipeShown(), /\.turn\.opposite-sides$/);
  await page.select('[name=symmetry]', 'none');
  await tick('One path');
  await shown('191 steps');
  await fill('recipe', 'v1.rect.5x1.1.mask-br');
  await tick('Bridge the mask');
  await shown('5 cells');
  await fill('recipe', 'v1.rect.12x8.3');
  await fill('weave', '1000');
  assert.equal(await recipeShown(), 'v1.rect.12x8.3.weave-1000');
  await fill('recipe', 'v1.<b>x</b>.5x5.1');
  await shown('<b>x</b>');
  await fill('recipe', 'v1.rect.2x2.1.aldous-broder');
  await shown('4 cells');
  await fill('columns', '100000');
  await page.waitForSelector('body.wrong');

  await fill('recipe', 'v1.hex.20x12.42.wilson.loops-10');
  await page.select('[name=shape]', 'triangle');
  await fill('columns', '31');
  await page.click('[name=route]');
  const recipe = 'v1.triangle.31x12.42.wilson.loops-10';
  assert.equal(await recipeShown(), recipe);
  await page.$eval('img', (image) => image.decode());
  await shoot('maker');
  const [file, svg] = await page.$eval('#save', async (link) => [link.download, await (await fetch(link.href)).text()]);
  assert.equal(file, `${recipe}.svg`);
  assert.match(svg, /<svg[^]*<\/svg>/);
  await Promise.all([page.waitForNavigation(), page.click('#play')]);
  await see('Seed 42\ntriangle 31x12\n');
  await page.goto(`${server.address}?recipe=v1.rect.12x8.3.weave-1000`);
  await see('square 12x8');
  await shoot('weave');
});
