import { createRequire } from 'node:module';
import { Controller, Get } from '@nestjs/common';
import type { Fields } from '#engine/contracts';
import { Products } from '../product.js';
import { openApiDocument } from './document.js';

const { version } = createRequire(import.meta.url)('#package') as { version: string };

@Controller()
export class OpenApiController {
  private document: Fields | undefined;

  constructor(private readonly products: Products) {}

  @Get('openapi.json')
  describe(): Fields {
    return (this.document ??= openApiDocument(version, this.products));
  }
}
