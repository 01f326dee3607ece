import { Controller, Get } from '@nestjs/common';
import { CairnError } from '#contracts';
import { Platform } from '#runtime';

@Controller('health')
export class HealthController {
  constructor(private readonly platform: Platform) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'live' };
  }

  @Get('ready')
  async ready(): Promise<{ status: string }> {
    const down = await this.platform.outages();
    if (down.length > 0)
      throw new CairnError('service_unavailable', `${down.join(' and ')} cannot be reached.`);
    return { status: 'ready' };
  }
}
