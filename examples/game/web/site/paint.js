// Paints a frame, given as the numbers that bridge.cpp's draw() writes.
const [polygon, patch, box, line, disc] = [0, 1, 2, 3, 4];
const decoder = new TextDecoder();
const css = (colour) => `#${colour.toString(16).padStart(8, '0')}`;

// Returns the labels that it wrote.
export function paint(context, numbers) {
  let at = 0;
  const next = () => numbers[at++];
  context.fillStyle = css(next());
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.lineCap = context.lineJoin = 'round';

  let colour;
  for (let left = next(); left > 0; --left) {
    const kind = next();
    if (colour !== (colour = next())) context.fillStyle = context.strokeStyle = css(colour);
    const width = next();
    const count = next();
    context.beginPath();
    if (kind === box) {
      const x = next(), y = next(), toX = next(), toY = next();
      context.fillRect(Math.min(x, toX) - width / 2, Math.min(y, toY) - width / 2,
                       Math.abs(toX - x) + width, Math.abs(toY - y) + width);
      continue;
    }
    const x = numbers[at], y = numbers[at + 1];
    for (let point = 0; point < count; ++point) context.lineTo(next(), next());
    // A canvas draws nothing for a line of no length, which is how a corner comes.
    const dot = kind === disc || (kind === line && x === numbers[at - 2] && y === numbers[at - 1]);
    if (dot) context.arc(x, y, width / 2, 0, 2 * Math.PI);
    if (dot || kind === polygon || kind === patch) context.fill();
    if (kind === patch) context.closePath();
    if (!dot && kind !== polygon) {
      context.lineWidth = kind === patch ? 1 : width; // a patch's outline hides the seams
      context.stroke();
    }
  }

  const unit = next();
  const labels = [];
  context.textBaseline = 'middle';
  for (let left = next(); left > 0; --left) {
    const x = next(), y = next();
    context.textAlign = ['left', 'center', 'right'][next()];
    context.fillStyle = css(next());
    context.font = `${next() ? 600 : 400} ${1.55 * unit}px system-ui, sans-serif`;
    const columns = next(), length = next();
    const text = decoder.decode(Uint8Array.from(numbers.subarray(at, at += length)));
    // The layout allows a unit for each column, but a lone symbol has room to spare.
    context.fillText(text, x, y, Math.max(2, columns) * unit);
    labels.push(text);
  }
  return labels;
}
