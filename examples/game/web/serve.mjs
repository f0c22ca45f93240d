// Serves a folder's files to this machine only: node serve.mjs FOLDER [PORT]. Port 0 is any free one.
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';

const [folder, port = '8000'] = process.argv.slice(2);
const types = {
  '.css': 'text/css', '.html': 'text/html; charset=utf-8', '.js': 'text/javascript',
  '.png': 'image/png', '.svg': 'image/svg+xml', '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

function refuse(cause) {
  console.error(`serve: ${cause}`);
  process.exit(2);
}

if (!folder) refuse('give the folder to serve');
if (!/^\d+$/.test(port) || port > 65535) refuse(`the port is "${port}", but must be from 0 to 65535`);

const server = createServer(async (request, response) => {
  const name = request.url.split('?')[0].slice(1) || 'index.html';
  const body = /^\w[\w.-]*$/.test(name) && await readFile(join(folder, name)).catch(() => null);
  if (!body) return response.writeHead(404).end('Not found\n');
  response.writeHead(200, {
    'Content-Type': types[extname(name)] ?? 'application/octet-stream',
    'Cache-Control': 'no-cache',
  }).end(body);
});
server.on('error', (error) => refuse(`${error.message}; give another port, as in ./run web 8001`));
server.listen(Number(port), '127.0.0.1', () => {
  console.log(`The game is at http://127.0.0.1:${server.address().port}/`);
});
