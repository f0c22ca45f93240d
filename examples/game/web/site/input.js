// Turns the page's keys, pointers, wheel and focus into calls of send(kind, {key, x, y, spread}).

// Keys go by their positions, so every layout has the same ones.
const keys = {
  ArrowLeft: '←', ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', Enter: '\r', NumpadEnter: '\r',
  Escape: '\x1b', Backspace: '\x1b', Tab: '\t', Space: ' ', Comma: '<', Period: '>',
  Equal: '+', Minus: '-', NumpadAdd: '+', NumpadSubtract: '-',
};

function listenToKeys(send) {
  for (const kind of ['keydown', 'keyup'])
    addEventListener(kind, (event) => {
      if (kind === 'keydown' && (event.ctrlKey || event.metaKey || event.altKey)) return;
      let key = keys[event.code] ?? /^(?:Key|Numpad)(.)$/.exec(event.code)?.[1];
      if (event.key === '+' || event.key === '-') key ??= event.key;
      if (event.code === 'Tab' && event.shiftKey) key = '⇤';
      if (!key) return;
      event.preventDefault();
      if (!event.repeat) send(kind, {key});
      else if (!'\rM'.includes(key)) send('keyrepeat', {key});
    });
}

const fingerKinds = {pointerdown: 'fingerdown', pointermove: 'fingermove', pointerup: 'fingerup', pointercancel: 'fingerup'};

// A second finger makes a pinch, and no finger is the pointer again until all have been lifted.
function listenToPointers(canvas, send) {
  const fingers = new Map();
  let pinching = false;
  const placeOf = (event) => {
    const {left, top} = canvas.getBoundingClientRect();
    return {x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio};
  };
  // Unlike pointerdown, this comes while the left button is held too.
  canvas.addEventListener('mousedown', (event) => event.button === 2 && send('rightclick', placeOf(event)));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const kind of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
    addEventListener(kind, (event) => {
      if (event.button > 0) return;
      const at = placeOf(event);
      if (event.pointerType === 'touch') send(fingerKinds[kind], {...at, key: String.fromCharCode(event.pointerId)});
      if (kind === 'pointerdown' && event.isPrimary) fingers.clear();
      if (fingers.size === 0) pinching = false;
      if (kind === 'pointerup' || kind === 'pointercancel') fingers.delete(event.pointerId);
      else if (kind === 'pointerdown' || fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
      pinching ||= fingers.size > 1;
      if (!pinching) return send(kind, at);
      if (kind !== 'pointermove') send('pointercancel');
      if (kind === 'pointerdown') send('sidetap', at);
      const [a, b] = fingers.values();
      if (b) send('pinch', {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y)});
    });
}

export function listen(canvas, send) {
  listenToKeys(send);
  listenToPointers(canvas, send);

  let wheeled = 0;
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault(); // a touchpad's pinch comes as a wheel, and would zoom the page
    wheeled += event.deltaY * (event.ctrlKey ? 4 : 1);
    if (Math.abs(wheeled) < 50) return; // a touchpad sends many small turns
    send('keydown', {key: wheeled < 0 ? '+' : '-'});
    wheeled = 0;
  }, {passive: false});

  for (const kind of ['blur', 'focus']) addEventListener(kind, () => send(kind));
  addEventListener('pagehide', () => send('blur'));
  document.addEventListener('visibilitychange', () => send(document.hidden ? 'blur' : 'focus'));
}
