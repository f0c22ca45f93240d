// The browser's back end: events and time go to the game, and its frames go to the canvas.
import {listen} from './input.js';
import {paint} from './paint.js';
import {storage} from './storage.js';

const core = await loadCore();
const canvas = document.querySelector('canvas');
// Without its style, the canvas would take its size from its own pixels.
if (getComputedStyle(canvas).touchAction !== 'none') throw new Error('style.css is missing');
const context = canvas.getContext('2d', {alpha: false});
const game = new core.Game(storage('mazegame.progress'), storage('mazegame.place'), storage('mazegame.arcade'),
                           Math.random() * 2 ** 53);

// Frames. None is asked for while nothing moves.
let requested = false;
let last = Math.round(performance.now());

function advance() {
  const now = Math.round(performance.now());
  game.advance(now - last);
  last = now;
}

function frame() {
  requested = false;
  advance();
  game.keep();
  const words = paint(context, game.draw()).join('\n');
  if (canvas.textContent !== words) canvas.textContent = words; // for screen readers
  followScreens();
  if (game.animated()) redraw();
}

function redraw() {
  if (!requested) requestAnimationFrame(frame);
  requested = true;
}

function send(kind, {key = '\0', x = 0, y = 0, spread = 0} = {}) {
  advance();
  game.handle(core.Kind[kind], key.codePointAt(0), x, y, spread);
  game.keep(); // a hidden page gets no further frame
  const request = game.takeRequest();
  if (request === core.Request.quit) location.href = 'maker.html';
  if (request === core.Request.copyAddress) copyLink();
  redraw();
}

// The address. Each screen above the main menu has an entry in the history, which names its maze.
let travelling = false;
const historyDepth = () => history.state?.depth ?? 0;

function linkOf(depth) {
  const {recipe, dark, level} = game.address(depth);
  const parts = [recipe && `recipe=${encodeURIComponent(recipe)}`, dark && 'dark',
                 level && `level=${encodeURIComponent(level)}`];
  const link = new URL(location.pathname, location.href);
  link.search = parts.filter(Boolean).join('&');
  return link.href;
}

function followScreens() {
  if (travelling) return;
  travelling = historyDepth() > game.depth();
  if (travelling) return history.go(game.depth() - historyDepth());
  for (let depth = historyDepth();; history.pushState({depth: ++depth}, '')) {
    if (location.href !== linkOf(depth)) history.replaceState({depth}, '', linkOf(depth));
    if (depth === game.depth()) return;
  }
}

addEventListener('popstate', () => {
  for (let left = travelling ? 0 : game.depth() - historyDepth(); left > 0; --left) send('back');
  travelling = false;
  redraw();
});

async function copyLink() {
  const link = linkOf(game.depth());
  try {
    await navigator.clipboard.writeText(link);
    game.tell('The link is copied.');
  } catch {
    prompt('Copy this link:', link); // only a secure site may use the clipboard
  }
  redraw();
}

// Size. The canvas has one pixel for each of the screen's.
function resize() {
  const {width, height} = canvas.getBoundingClientRect();
  const touch = matchMedia('(pointer: coarse)').matches;
  const unit = Math.min(touch ? 9 : 11, width / 40, height / 36);
  const cell = Math.max(34, Math.min(width, height) / 16);
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  game.resize(canvas.width, canvas.height, Math.max(1, Math.floor(unit * devicePixelRatio)),
              cell * devicePixelRatio, 14 * devicePixelRatio, touch);
  paint(context, game.draw());
  redraw();
}
new ResizeObserver(resize).observe(canvas);
(function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {once: true});
  resize();
})();

listen(canvas, send);
const query = new URLSearchParams(location.search);
if (query.has('recipe') || query.has('level'))
  game.open(query.get('recipe') ?? '', query.has('dark'), query.get('level') ?? '');
document.getElementById('loading').remove();
navigator.serviceWorker?.register('worker.js');
