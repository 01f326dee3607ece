import { Controller } from '@nestjs/common';
import { routes } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import { Serves } from '../http/serves.js';

@Controller()
export class HealthController {
  constructor(private readonly platform: Platform) {}

  @Serves(routes.live)
  live(): { status: string } {
    return { status: 'live' };
  }

  @Serves(routes.ready)
  async ready(): Promise<{ status: string }> {
    await this.platform.checkReady();
    return { status: 'ready' };
  }
}
