import type { addresses } from './addresses.js';
import { jobRoutes } from './job-routes.js';
import type { Routes } from './route.js';
import { serviceRoutes } from './service-routes.js';

export const routes: Routes<keyof typeof addresses> = { ...jobRoutes, ...serviceRoutes };

/** Every route of a gateway. A product may describe one of `jobRoutes` again, with its own examples and schemas. */
export const routesWith = (...products: Routes[]): Routes =>
  [jobRoutes, ...products, serviceRoutes].reduce<Routes>((all, more) => ({ ...all, ...more }), {});
