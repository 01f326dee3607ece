// Loaded into the product by the OpenAPI test, to print each route as Fastify registers it.
import { subscribe } from 'node:diagnostics_channel';

subscribe('fastify.initialization', ({ fastify }) => {
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const name of [method].flat()) console.log(`Route: ${name} ${url}`);
  });
});
