// Gives jobs to a worker. Only the newest job is answered, and an older one that is slow is stopped.
const patience = 300; // milliseconds; a new worker costs more than waiting for a quick job

// Returns a function that starts a job. `answer` gets each of the worker's messages about it.
// With `once`, the worker ends when it has answered.
export function builder(answer, {once = false} = {}) {
  let worker, running, waiting, timer;
  let idle = false;

  function stop() {
    clearTimeout(timer);
    worker.terminate();
    worker.onmessage = worker.onerror = null;
    worker = running = timer = null;
  }

  function hear({data}) {
    const wanted = running ? !waiting : data.failure;
    if (data.failure || (data.done && once && wanted)) {
      if (!running) waiting = null; // it did not load, and neither would another
      stop();
    } else if (data.done) {
      clearTimeout(timer);
      running = timer = null;
      idle = true;
    }
    if (wanted) answer(data);
    proceed();
  }

  function proceed() {
    if (!waiting) return;
    if (!worker) {
      worker = new Worker('maker-worker.js');
      worker.onmessage = hear;
      worker.onerror = () => hear({data: {failure: 'The maze maker could not be loaded.'}});
    } else if (idle) {
      worker.postMessage(running = waiting);
      waiting = null;
    } else if (running) {
      timer ??= setTimeout(() => (stop(), proceed()), patience);
    }
    idle = false;
  }

  return (job) => {
    waiting = job;
    proceed();
  };
}
