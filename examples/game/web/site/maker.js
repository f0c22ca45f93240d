// The maze maker. A design is a recipe, the fields that were edited since, and the ticks, all as
// text. The library reads it, builds it and draws it, in a worker.
import {branch, designIn, flush, keep, recall, ticks} from './maker-address.js';
import {builder} from './maker-builder.js';
import {fields, fill, form, showFaults, valueOf} from './maker-form.js';

const [main, picture, status, retry] = ['main', 'img', '[role=status]', '#retry'].map((each) => document.querySelector(each));
const randomSeed = () => String(Math.floor(Math.random() * 1e8));
const ticksOf = (design) => Object.fromEntries(ticks.map((tick) => [tick, design[tick] ?? '']));
const noGaps = 'a gap needs its end on the outer wall, so choose opposite sides and no joined edges';

let design;
let made; // the worker's last word on the design, once it has come
let pressed; // an action that waits for it
let slow;

// Editing.
function change(next) {
  const {recipe, ...edits} = design = next;
  made = pressed = null;
  keep(design);
  fill({...edits, ...ticksOf(design)});
  main.setAttribute('aria-busy', true);
  slow ??= setTimeout(() => status.textContent = 'Building the maze… You can go on editing.', 500);
  preview({design});
}

// Gaps need ends on the outer wall, and one path has ends of its own.
function consequences(name, value) {
  const puzzleEnds = ['opposite-sides', 'centre'].includes(fields.placement.value);
  if (name === 'unicursal' && value) return {placement: 'most-junctions'};
  if (puzzleEnds || !fields.gaps.checked || fields.unicursal.checked) return {};
  if (name === 'placement') return {gaps: ''};
  return name === 'gaps' || name === 'unicursal' ? {placement: 'opposite-sides'} : {};
}

form.addEventListener('input', ({target}) => {
  const {name} = target, value = valueOf(target);
  if (name === 'recipe' && designIn(value)) return open(designIn(value));
  const kept = name === 'recipe' ? ticksOf(design) : design;
  change({...kept, [name]: value, ...consequences(name, value)});
});
form.addEventListener('submit', (event) => event.preventDefault());
for (const slider of form.querySelectorAll('[type=range]'))
  for (const release of ['pointerup', 'keyup']) slider.addEventListener(release, flush);

// Showing.
function report(text, wrong = false) {
  clearTimeout(slow);
  slow = null;
  status.textContent = text;
  document.body.classList.toggle('wrong', wrong);
}

const preview = builder((answer) => {
  if (answer.values) fill({...answer.values, ...design, recipe: fields.recipe.value});
  const fault = showFaults(answer.errors ?? (answer.lacksGaps ? {gaps: noGaps} : {}));
  if (!answer.done && !answer.failure) return;
  made = answer;
  retry.hidden = !answer.failure;
  if (answer.file) show(answer);
  else report(answer.failure ?? fault, true);
  for (const id in actions) document.getElementById(id).setAttribute('aria-disabled', !answer.file);
  main.setAttribute('aria-busy', false);
  pressed?.();
});

function show({recipe, figures, file, cut}) {
  report(figures + (cut ? ' Only its first part is shown.' : ''));
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(file);
  picture.hidden = false;
  if (document.activeElement !== fields.recipe) fields.recipe.value = recipe;
  // The recipe now holds every edit, but for the word that a seed came from.
  keep({recipe, ...(/\D/.test(design.seed ?? '') && {seed: design.seed}), ...ticksOf(design)});
}

// Acting.
// A file has a worker to itself, so that neither an edit nor another file stops it.
function save(format) {
  const name = `${made.recipe.slice(0, 100)}-${design.route ? 'solution' : 'puzzle'}.${format}`;
  builder(({failure, file, cut}) => {
    if (failure || cut) return report(failure ?? 'This maze is too long for a PNG. Save it as SVG.');
    if (!file) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }, {once: true})({design, format});
}

const actions = {
  play() {
    flush();
    location.href = `./?recipe=${made.recipe}${design.dark ? '&dark' : ''}`;
  },
  svg: () => save('svg'),
  png: () => save('png'),
  print: () => picture.decode().then(() => print()),
};
for (const [id, act] of Object.entries(actions)) {
  document.getElementById(id).addEventListener('click', function press() {
    pressed = made ? null : press;
    if (made?.file) act();
    else if (made) form.querySelector('[aria-invalid=true]')?.focus();
  });
}
document.getElementById('another').addEventListener('click', () => {
  branch();
  change({...design, seed: randomSeed()});
});
retry.addEventListener('click', () => change(design));

function open(given) {
  change(given ?? {recipe: `v1.rect.16x12.${randomSeed()}.opposite-sides`, gaps: 'on'});
  fields.recipe.value = design.recipe;
}
addEventListener('popstate', () => open(recall()));
open(recall());
navigator.serviceWorker?.register('worker.js');
