/** A small number for every pixel, row by row. 0 is nothing: a clear pixel, or bare cloth. */
export interface Labels {
  values: Uint8Array;
  width: number;
  height: number;
}

export interface Region {
  label: number;
  area: number;
  /** The length of the border shared with each other region. Region 0 is everything clear. */
  borders: Map<number, number>;
}

/** The connected areas of one label, and for every pixel the index of its area. */
export function regionsOf({ values, width }: Labels): { regions: Region[]; indexes: Int32Array } {
  const indexes = new Int32Array(values.length);
  const regions: Region[] = [{ label: 0, area: 0, borders: new Map() }];
  const pending = new Int32Array(values.length);
  let count = 0;
  let region: Region;
  const touch = (other: number): void => {
    region.borders.set(other, (region.borders.get(other) ?? 0) + 1);
    if (other > 0) regions[other]?.borders.set(regions.length - 1, region.borders.get(other) ?? 0);
  };
  const visit = (pixel: number): void => {
    if (pixel < 0 || pixel >= values.length || values[pixel] === 0) touch(0);
    else if (values[pixel] !== region.label) {
      // A region that has no index yet records this border when its turn comes.
      if (indexes[pixel]) touch(indexes[pixel] ?? 0);
    } else if (!indexes[pixel]) {
      indexes[pixel] = regions.length - 1;
      pending[count++] = pixel;
    }
  };
  for (let start = 0; start < values.length; start++) {
    if (!values[start] || indexes[start]) continue;
    regions.push((region = { label: values[start] ?? 0, area: 0, borders: new Map() }));
    visit(start);
    while (count > 0) {
      const pixel = pending[--count] ?? 0;
      const x = pixel % width;
      region.area++;
      visit(x > 0 ? pixel - 1 : -1);
      visit(x < width - 1 ? pixel + 1 : -1);
      visit(pixel - width);
      visit(pixel + width);
    }
  }
  return { regions, indexes };
}

/** Sets the pixels of a disc, as far as it lies inside. */
export function stamp({ values, width, height }: Labels, pixel: number, radius: number, label: number): void {
  const x = pixel % width;
  const y = (pixel - x) / width;
  const rows = Math.floor(radius);
  for (let row = Math.max(0, y - rows); row <= Math.min(height - 1, y + rows); row++) {
    const half = Math.floor(Math.sqrt(radius ** 2 - (row - y) ** 2));
    values.fill(label, row * width + Math.max(0, x - half), row * width + Math.min(width, x + half + 1));
  }
}
