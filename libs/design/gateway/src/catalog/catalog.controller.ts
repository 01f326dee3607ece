import { Controller } from '@nestjs/common';
import { optionsFor } from '#design/brief';
import {
  askableField,
  catalog as catalogFile,
  CATALOG_FILE,
  designRoutes,
  PRINTERS_FILE,
  printersFile,
  type Catalog,
  type CatalogView,
} from '#design/contracts';
import { Serves, Who, type Caller } from '#engine/gateway';
import { Platform } from '#engine/runtime';

const { product_type, style, dimensions, character, mood, colors } = askableField.enum;

@Controller()
export class CatalogController {
  private readonly offered: Catalog;

  constructor(private readonly platform: Platform) {
    this.offered = platform.config.read(CATALOG_FILE, catalogFile);
  }

  @Serves(designRoutes.catalog)
  async catalog(@Who() _caller: Caller): Promise<CatalogView> {
    const { studioFor } = await import('#design/steps/studio');
    const { layouts, fonts } = await studioFor(this.platform.settings);
    const catalog = this.offered;
    const { printers } = this.platform.config.read(PRINTERS_FILE, printersFile);
    return {
      products: optionsFor(product_type, catalog).map((option) => {
        const { size, print_inches, transparent, placements } = catalog.products[option.value] ?? {};
        return { ...option, size, print_inches, transparent, placements };
      }),
      styles: optionsFor(style, catalog),
      ratios: optionsFor(dimensions, catalog),
      characters: optionsFor(character, catalog),
      moods: optionsFor(mood, catalog),
      colors: optionsFor(colors, catalog),
      complexities: optionsFor('complexity', catalog),
      layouts: [...layouts.values()].map(({ id, label, description }) => ({ value: id, label, description })),
      printers: Object.entries(printers).map(([value, { label }]) => ({ value, label })),
      fonts: [...fonts.offered].map(([id, { label = id, kind }]) => ({
        value: id,
        label,
        description: kind,
      })),
    };
  }
}
