import { createRequire } from 'node:module';
import { Controller } from '@nestjs/common';
import { routes, type Fields } from '#engine/contracts';
import { Serves } from '../http/serves.js';
import { Products } from '../product.js';
import { openApiDocument } from './document.js';

const { version } = createRequire(import.meta.url)('#package') as { version: string };

@Controller()
export class OpenApiController {
  private document: Fields | undefined;

  constructor(private readonly products: Products) {}

  @Serves(routes.openApi)
  describe(): Fields {
    return (this.document ??= openApiDocument(version, this.products));
  }
}
