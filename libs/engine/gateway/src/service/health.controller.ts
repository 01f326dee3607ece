import { Controller, Get } from '@nestjs/common';
import { Platform } from '#engine/runtime';

@Controller('health')
export class HealthController {
  constructor(private readonly platform: Platform) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'live' };
  }

  @Get('ready')
  async ready(): Promise<{ status: string }> {
    await this.platform.checkReady();
    return { status: 'ready' };
  }
}
