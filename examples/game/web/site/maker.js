// The form edits a recipe string; the library checks it, builds it and draws it.
const core = await loadCore();
const form = document.querySelector('form');
const fields = form.elements;
const picture = document.querySelector('img');
const caption = document.querySelector('figcaption');
const [play, save] = ['play', 'save'].map((id) => document.getElementById(id));

const algorithms = core.algorithms();
fields.shape.append(...core.shapes().map((name) => new Option(name)));
fields.algorithm.append(...algorithms.map((name) => new Option(name)));

// The options that have a field, with their defaults. A typed recipe keeps any others.
const options = {braid: '0', rooms: '0', floors: '1', wrap: ''};
let others = [];

function recipeOfFields() {
  const chosen = Object.keys(options).filter((name) => fields[name].value)
                     .map((name) => `${name}-${fields[name].value}`);
  return ['v1', fields.shape.value, `${fields.columns.value}x${fields.rows.value}`, 0,
          fields.algorithm.value, ...chosen, ...others].join('.');
}

function fillFields(recipe) {
  const [, shape, size, seed, ...rest] = recipe.split('.');
  const [columns, rows] = size.split('x');
  const values = {shape, columns, rows, seed, algorithm: algorithms[0], ...options};
  others = rest.filter((part) => {
    const [name, value] = algorithms.includes(part) ? ['algorithm', part] : part.split('-');
    return !(name in values && (values[name] = value));
  });
  for (const [name, value] of Object.entries(values)) fields[name].value = value;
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

const first = `v1.hex.16x12.${randomSeed()}`;
fillFields(first);
fields.recipe.value = new URLSearchParams(location.search).get('recipe') ?? first;
update(true);
navigator.serviceWorker?.register('worker.js');
