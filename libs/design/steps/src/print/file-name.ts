import type { DisplayList } from '#design/render';

/** The main side's file has the plain name, and each other side's has its own name added. */
export const fileName = (stem: string, { side }: DisplayList, index: number, extension: string): string =>
  `${stem}${index === 0 ? '' : `-${side.replace('_', '-')}`}.${extension}`;
