import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { listenFault, withPlatform, workerService, type Service } from '#engine/runtime';
import { Door } from './access/door.js';
import { guardRoutes } from './access/guard-routes.js';
import { gatewayModule } from './gateway.module.js';
import { trackRequests } from './http/drain.js';
import { ProblemFilter } from './http/problems.js';
import { createAdapter } from './http/server.js';
import type { Products } from './product.js';

export const gatewayService = (products: Products): Service => ({
  name: 'gateway',
  async start(platform) {
    const { settings, logger } = platform;
    const { host, port } = settings;
    const app = await NestFactory.create<NestFastifyApplication>(
      withPlatform(gatewayModule(products), platform),
      await createAdapter(logger, products),
      {
        logger: false,
        abortOnError: false,
        bodyParser: false,
      },
    );
    guardRoutes(app.getHttpAdapter().getInstance(), app.get(Door), products);
    app.useGlobalFilters(new ProblemFilter(logger, products));
    app.getHttpServer().on('connection', () => platform.arrivals.note());
    // What the gateway does for other services' steps, over the bus.
    const worker = workerService('gateway', () => ({
      actions: products.all.flatMap((it) => it.actions?.(settings) ?? []),
    }));
    const working = await worker.start(platform);
    const close = async (): Promise<void> => {
      await Promise.all([app.close(), working.close()]);
    };
    try {
      await app.listen(port, host);
    } catch (error) {
      await close();
      throw listenFault(error, host, port);
    }
    const bound = (app.getHttpServer().address() as AddressInfo).port;
    return {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`,
      drain: trackRequests(app.getHttpServer()),
      close,
    };
  },
});
