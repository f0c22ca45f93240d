// The form edits a recipe string; the library checks it, builds it and draws it.
const core = await loadCore();
const form = document.querySelector('form');
const fields = form.elements;
const picture = document.querySelector('img');
const caption = document.querySelector('figcaption');
const [play, save] = ['play', 'save'].map((id) => document.getElementById(id));

// The options that are one word of a list, whose first is the default, and those that are ticked.
const lists = {algorithm: core.algorithms(), symmetry: core.symmetries(), placement: core.placements()};
const flags = ['unicursal', 'bridges'];
for (const [name, words] of Object.entries({shape: core.shapes(), ...lists}))
  fields[name].append(...words.map((word) => new Option(word)));

// Those that have a value, with their defaults. A typed recipe keeps any others.
const options = {braid: '0', weave: '0', rooms: '0', floors: '1', wrap: ''};
let others = [];

// One path has ends of its own, and only a typed recipe can have a mask.
function enableFields() {
  fields.placement.disabled = fields.unicursal.checked;
  fields.bridges.disabled = !others.some((part) => part.startsWith('mask-'));
}

function recipeOfFields() {
  enableFields();
  const words = Object.keys(lists).filter((name) => fields[name].selectedIndex > 0 && !fields[name].disabled)
                    .map((name) => fields[name].value);
  const chosen = Object.keys(options).filter((name) => fields[name].value)
                     .map((name) => `${name}-${fields[name].value}`);
  return ['v1', fields.shape.value, `${fields.columns.value}x${fields.rows.value}`, 0,
          ...words, ...chosen, ...flags.filter((name) => fields[name].checked), ...others].join('.');
}

function fillFields(recipe) {
  const [, shape, size, seed, ...rest] = recipe.split('.');
  const [columns, rows] = size.split('x');
  const values = {shape, columns, rows, seed, ...options};
  for (const name in lists) values[name] = lists[name][0];
  for (const name of flags) fields[name].checked = rest.includes(name);
  others = rest.filter((part) => {
    const list = Object.keys(lists).find((name) => lists[name].includes(part));
    const [name, value] = list ? [list, part] : part.split('-');
    return !flags.includes(part) && !(name in values && (values[name] = value));
  });
  for (const [name, value] of Object.entries(values)) fields[name].value = value;
  enableFields();
}

function update(typed) {
  const made = typed ? core.describe(fields.recipe.value, '', fields.route.checked) :
                       core.describe(recipeOfFields(), fields.seed.value, fields.route.checked);
  caption.textContent = made.error ?? made.figures;
  document.body.classList.toggle('wrong', 'error' in made);
  if (made.error) return [play, save].forEach((link) => link.removeAttribute('href'));

  if (typed) fillFields(made.recipe);
  else fields.recipe.value = made.recipe;
  URL.revokeObjectURL(picture.src);
  picture.src = save.href = URL.createObjectURL(new Blob([made.svg], {type: 'image/svg+xml'}));
  save.download = `${made.recipe.slice(0, 100)}.svg`;
  play.href = `./?recipe=${made.recipe}${fields.dark.checked ? '&dark' : ''}`;
  history.replaceState(null, '', `?recipe=${made.recipe}`);
}

const randomSeed = () => Math.floor(Math.random() * 1e8);
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({target}) => update(target === fields.recipe));
fields.shuffle.addEventListener('click', () => {
  fields.seed.value = randomSeed();
  update(false);
});

const first = `v1.hex.16x12.${randomSeed()}.opposite-sides`;
fillFields(first);
fields.recipe.value = new URLSearchParams(location.search).get('recipe') ?? first;
update(true);
navigator.serviceWorker?.register('worker.js');
