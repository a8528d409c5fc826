/** Serves a real 404, and a download that is cut after its first bytes. */
export const faults = {
  name: 'react-game-input:faults',
  configureServer({ middlewares }) {
    middlewares.use('/__faults/missing', (_request, response) => response.writeHead(404).end());
    middlewares.use('/__faults/cut', (_request, response) => {
      response.writeHead(200, { 'Content-Length': 100_000 });
      response.write('x'.repeat(2000), () => setTimeout(() => response.destroy(), 100));
    });
  },
};
