// Does the maker's slow work, off the page's thread. A job is {design, format}, with no format for a
// preview. It posts what it read, {values, errors}, and then {done, recipe, figures, file} or
// {done, errors}. The first `done` says that it has loaded, and after a {failure} it is of no use.
importScripts('core.js');

// A page draws SVG on its own thread, so a preview with more places or more text is a PNG.
const mostPlaces = 10_000, mostText = 300_000;
const longestSide = 16_384; // that browsers give a canvas

function unwrap(answer) {
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// A PNG about `side` pixels across. A maze that is too long for one is cut short.
async function png(maker, places, side) {
  const cell = Math.min(64, Math.max(3, Math.floor(side / Math.sqrt(places))));
  let {width, height, bytes} = unwrap(maker.pixels(cell));
  const length = Math.max(width, height);
  if (length > longestSide && cell > 3)
    ({width, height, bytes} = unwrap(maker.pixels(Math.max(3, Math.floor(0.9 * cell * longestSide / length)))));
  const canvas = new OffscreenCanvas(Math.min(width, longestSide), Math.min(height, longestSide));
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(bytes), width), 0, 0);
  return {file: await canvas.convertToBlob(), cut: Math.max(width, height) > longestSide};
}

async function make(maker, {design: {recipe, route, gaps, ...edits}, format}) {
  for (const [name, value] of Object.entries(edits)) maker.edit(name, value);
  const read = maker.read();
  if (Object.keys(read.errors).length > 0) return read;
  postMessage(read);
  const built = maker.build(Boolean(route), Boolean(gaps));
  if (built.error) return {errors: {adventure: built.error}};
  if (format === 'png') return {...built, ...await png(maker, built.places, 3600)};
  const text = (format || built.places <= mostPlaces) && unwrap(maker.svg()).text;
  if (!format && (!text || text.length > mostText)) return {...built, ...await png(maker, built.places, 1900)};
  return {...built, file: new Blob([text], {type: 'image/svg+xml'})};
}

loadCore().then((core) => {
  onmessage = async ({data: job}) => {
    try {
      const maker = new core.Maker(job.design.recipe);
      postMessage({done: true, ...await make(maker, job)});
      maker.delete();
    } catch (error) {
      postMessage({failure: `The maze could not be drawn: ${error.message}`});
    }
  };
  postMessage({done: true});
}, () => postMessage({failure: 'The maze maker could not be loaded.'}));
