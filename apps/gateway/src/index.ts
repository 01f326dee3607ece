import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { CairnError } from '#contracts';
import { listenFault, withPlatform, type Service } from '#runtime';
import { GatewayModule } from './gateway.module.js';
import { isLoopback } from './http/caller.js';
import { trackRequests } from './http/drain.js';
import { ProblemFilter } from './http/problems.js';
import { createAdapter } from './http/server.js';

export const gateway: Service = {
  name: 'gateway',
  async start(platform) {
    const { settings, logger } = platform;
    const { host, port } = settings;
    if (!isLoopback(host)) {
      const detail = `CAIRN_HOST is ${host}, but this server checks no credentials, so it listens on loopback only.`;
      throw new CairnError('settings.invalid', detail);
    }
    const app = await NestFactory.create<NestFastifyApplication>(
      withPlatform(GatewayModule, platform),
      await createAdapter(logger),
      {
        logger: false,
        abortOnError: false,
        bodyParser: false,
      },
    );
    app.useGlobalFilters(new ProblemFilter(logger));
    try {
      await app.listen(port, host);
    } catch (error) {
      await app.close();
      throw listenFault(error, host, port);
    }
    const bound = (app.getHttpServer().address() as AddressInfo).port;
    return {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`,
      drain: trackRequests(app.getHttpServer()),
      close: () => app.close(),
    };
  },
};
