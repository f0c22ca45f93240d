// Keeps the design in the page's address, and in storage for a visit that comes with none.
const key = 'mazegame.design';

// Browsers refuse more than about three changes of address a second, after a burst. So each change
// spends one of these, and when they run out the newest design waits for the next.
const burst = 20, interval = 500;
let allowance = burst, counted = performance.now();
let wanted = location.search, timer;

// What a design has besides its maze. In an address, each is just its name.
export const ticks = ['route', 'gaps', 'dark'];

function queryOf(design) {
  const values = Object.entries(design).filter(([name]) => !ticks.includes(name));
  return [`?${new URLSearchParams(values)}`, ...ticks.filter((tick) => design[tick])].join('&');
}

export function flush() {
  clearTimeout(timer);
  timer = null;
  if (location.search === wanted) return;
  try {
    history.replaceState(null, '', wanted);
  } catch { /* Some browsers refuse aloud, and others in silence. */ }
  if (location.search !== wanted) timer = setTimeout(flush, interval);
}

export function keep(design) {
  wanted = queryOf(design);
  try {
    localStorage.setItem(key, wanted);
  } catch { /* The address still has it. */ }
  if (location.search === wanted) return;
  const now = performance.now();
  allowance = Math.min(burst, allowance + (now - counted) / interval);
  counted = now;
  if (allowance < 1) return void (timer ??= setTimeout(() => (--allowance, flush()), interval));
  --allowance;
  flush();
}

// Leaves the present design for Back to return to.
export function branch() {
  flush();
  try {
    history.pushState(null, '');
  } catch { /* The next design then replaces this one. */ }
}

// The design in a link to the maker or the game, if it has one.
export function designIn(link) {
  const design = Object.fromEntries(new URLSearchParams(/\?[^#\s]*/.exec(link)?.[0]));
  for (const tick of ticks) if (tick in design) design[tick] = 'on';
  return 'recipe' in design ? design : null;
}

// The design that the address names, or else the last one, if there was one.
export function recall() {
  try {
    return designIn(wanted = location.search) ?? designIn(localStorage.getItem(key));
  } catch {
    return null; // storage is switched off
  }
}
