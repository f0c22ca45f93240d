// Shows values and errors in the form. All that a user or a link wrote is set as text.
export const form = document.querySelector('form');
export const fields = Object.fromEntries([...form.querySelectorAll('[name]')].map((field) => [field.name, field]));

const titleOf = (field) => field.closest('label').querySelector('span');
export const valueOf = (field) => field.type !== 'checkbox' ? field.value : field.checked ? 'on' : '';

// The library's names for shapes and symmetries, as this page says them; not in quotes or recipes.
const plainNames = new Map([...fields.shape.options, ...[...fields.symmetry.options].slice(1)]
                               .map((option) => [option.value, `“${option.text}”`]));
const plainly = (text) => text.replace(/"[^"]*"|[\w.-]+/g, (word) => plainNames.get(word) ?? word);

function setValue(field, value) {
  if (field.type === 'checkbox') return void (field.checked = value !== '');
  if (field.options && ![...field.options].some((option) => option.value === value))
    field.add(Object.assign(new Option(value, value), {disabled: true})); // a link's bad value
  if (field.type === 'range') field.step = value % 10 ? 1 : 10; // or it rounds a recipe's value
  if (field.value !== value) field.value = value;
}

export function fill(values) {
  for (const [name, field] of Object.entries(fields)) if (name in values) setValue(field, values[name]);
  for (const stray of form.querySelectorAll('option[disabled]')) if (!stray.selected) stray.remove();
  for (const title of form.querySelectorAll('[data-circle]')) {
    title.dataset.usual ??= title.textContent;
    title.textContent = title.dataset[fields.shape.value === 'polar' ? 'circle' : 'usual'];
  }
  for (const slider of form.querySelectorAll('[type=range]'))
    slider.ariaValueText = slider.previousElementSibling.textContent = `${slider.value / 10}%`;
  fields.gaps.disabled = fields.adventure.value.trim() !== '';
  fields.bridges.disabled = !fields.bridges.checked && !/mask-/i.test(fields.others.value);
}

// Puts each message under its field, in place of any earlier ones, and returns the first.
export function showFaults(errors) {
  for (const fault of form.querySelectorAll('.fault')) fault.remove();
  const sentences = [];
  for (const [name, field] of Object.entries(fields)) {
    field.setAttribute('aria-invalid', name in errors);
    field.setAttribute('aria-describedby', `${name}-fault`);
    if (!(name in errors)) continue;
    sentences.push(`${titleOf(field).textContent}: ${plainly(errors[name])}.`);
    addFault(field, sentences.at(-1));
  }
  // Whoever is typing a recipe is looking there.
  if (sentences.length > 0 && document.activeElement === fields.recipe && !errors.recipe)
    addFault(fields.recipe, sentences[0]);
  return sentences[0];
}

function addFault(field, textContent) {
  const fault = Object.assign(document.createElement('p'), {className: 'fault', id: `${field.name}-fault`, textContent});
  field.closest('label').after(fault);
}
