// The browser's back end: events and time go to the game, and its frames go to the canvas.
import {paint} from './paint.js';

const core = await loadCore();
const canvas = document.querySelector('canvas');
const context = canvas.getContext('2d', {alpha: false});

// The save. Storage that is full or switched off throws, which the game reports and plays on.
const saveKey = 'mazegame.progress';
const attempt = (action) => (text) => {
  try {
    return {text: action(text)};
  } catch (error) {
    return {error: `the browser's storage refused (${error.name})`};
  }
};
const game = new core.Game({
  read: attempt(() => localStorage.getItem(saveKey)),
  write: attempt((text) => localStorage.setItem(saveKey, text)),
  setAside: attempt(() => {
    let number = 1;
    while (localStorage.getItem(`${saveKey}.damaged-${number}`) !== null) ++number;
    localStorage.setItem(`${saveKey}.damaged-${number}`, localStorage.getItem(saveKey));
    localStorage.removeItem(saveKey);
    return `${saveKey}.damaged-${number}`;
  }),
}, Math.random() * 2 ** 53);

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
  const words = paint(context, game.draw()).join('\n');
  if (canvas.textContent !== words) canvas.textContent = words; // for screen readers
  followDepth();
  if (game.takeQuit()) location.href = 'maker.html';
  if (game.animated()) redraw();
}

function redraw() {
  if (!requested) requestAnimationFrame(frame);
  requested = true;
}

function send(kind, key = '\0', x = 0, y = 0) {
  advance();
  game.handle(core.Kind[kind], key.codePointAt(0), x, y);
  redraw();
}

// Back. Each screen above the main menu has an entry in the history.
let travelling = false;
const historyDepth = () => history.state?.depth ?? 0;

function followDepth() {
  if (travelling) return;
  while (historyDepth() < game.depth()) history.pushState({depth: historyDepth() + 1}, '');
  travelling = historyDepth() > game.depth();
  if (travelling) history.go(game.depth() - historyDepth());
}

addEventListener('popstate', () => {
  for (let left = travelling ? 0 : game.depth() - historyDepth(); left > 0; --left) send('typed', '\x1b');
  travelling = false;
  history.replaceState(history.state, '', location.pathname); // a link's maze has been left
  redraw();
});

// Size. The canvas has one pixel for each of the screen's.
function resize() {
  const {width, height} = canvas.getBoundingClientRect();
  const touch = matchMedia('(pointer: coarse)').matches;
  const unit = Math.min(touch ? 9 : 11, width / 40, height / 36);
  const cell = Math.max(34, Math.min(width, height) / 16);
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  game.resize(canvas.width, canvas.height, Math.max(1, Math.floor(unit * devicePixelRatio)),
              cell * devicePixelRatio, touch);
  paint(context, game.draw());
  redraw();
}
new ResizeObserver(resize).observe(canvas);
(function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {once: true});
  resize();
})();

// Keys go by their positions, so every layout has the same ones.
const keys = {
  ArrowLeft: '←', ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', Enter: '\r', NumpadEnter: '\r',
  Escape: '\x1b', Backspace: '\x1b', Tab: '\t', Space: ' ', Comma: '<', Period: '>',
  Equal: '+', Minus: '-', NumpadAdd: '+', NumpadSubtract: '-',
};
for (const kind of ['keydown', 'keyup'])
  addEventListener(kind, (event) => {
    if (kind === 'keydown' && (event.ctrlKey || event.metaKey || event.altKey)) return;
    let key = keys[event.code] ?? /^(?:Key|Numpad)(.)$/.exec(event.code)?.[1];
    if (event.key === '+' || event.key === '-') key ??= event.key;
    if (event.code === 'Tab' && event.shiftKey) key = '⇤';
    if (!key) return;
    event.preventDefault();
    if (!event.repeat || !'\r\x1bPM'.includes(key)) send(kind, key);
  });

for (const kind of ['pointerdown', 'pointermove', 'pointerup'])
  canvas.addEventListener(kind, (event) => {
    if (!event.isPrimary || event.button > 0) return;
    if (kind === 'pointerdown') canvas.setPointerCapture(event.pointerId);
    send(kind, '\0', event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio);
  });
canvas.addEventListener('pointercancel', () => send('blur'));

let wheeled = 0;
canvas.addEventListener('wheel', (event) => {
  if (Math.abs(wheeled += event.deltaY) < 50) return; // a touchpad sends many small turns
  send('typed', wheeled < 0 ? '+' : '-');
  wheeled = 0;
}, {passive: true});

for (const kind of ['blur', 'focus']) addEventListener(kind, () => send(kind));
document.addEventListener('visibilitychange', () => send(document.hidden ? 'blur' : 'focus'));

const query = new URLSearchParams(location.search);
if (query.has('recipe')) game.openRecipe(query.get('recipe'), query.has('dark'));
navigator.serviceWorker?.register('worker.js');
