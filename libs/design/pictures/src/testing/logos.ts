import sharp from 'sharp';
import type { InkPath } from '../inks/reduce-to-inks.js';

export const NAVY = '#14284b';
export const ORANGE = '#f08a24';

export const drawn = (body: string, edge = 400) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${edge}" height="${edge}" viewBox="0 0 400 400">${body}</svg>`,
    ),
  );

/** A navy ring, an orange block that touches it and a hairline. Its ink runs from 50 to 350 both ways. */
export const LOGO = `<rect x="200" y="100" width="150" height="100" fill="${ORANGE}"/>
  <circle cx="150" cy="150" r="75" fill="none" stroke="${NAVY}" stroke-width="50"/>
  <rect x="50" y="348" width="300" height="2" fill="${NAVY}"/>`;

export const asSaved = {
  'a transparent PNG': () => drawn(LOGO).png().toBuffer(),
  'a PNG on white': () => drawn(LOGO).flatten({ background: 'white' }).png().toBuffer(),
  'a rough JPEG': () => drawn(LOGO).flatten({ background: '#fbfaf7' }).jpeg({ quality: 55 }).toBuffer(),
};

const grain = (seed: number): string =>
  `<filter id="n" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".04" numOctaves="3" seed="${seed}"/><feComposite in2="SourceAlpha" operator="in"/></filter>`;

/** Textured all over, dark on the left and light on the right. */
export const photo = () =>
  drawn(
    `${grain(1)}<linearGradient id="g"><stop stop-color="#102"/><stop offset="1" stop-color="#ffe"/></linearGradient>
    <rect width="400" height="400" fill="url(#g)"/><rect width="400" height="400" filter="url(#n)" opacity=".7"/>`,
  )
    .jpeg()
    .toBuffer();

/** A textured ball with a white eye, on white. */
export const painting = () =>
  drawn(
    `${grain(2)}<rect width="400" height="400" fill="#fff"/>
    <radialGradient id="g"><stop stop-color="#fb4"/><stop offset="1" stop-color="#412"/></radialGradient>
    <circle cx="200" cy="200" r="150" fill="url(#g)"/><circle cx="200" cy="200" r="150" filter="url(#n)"/>
    <circle cx="200" cy="200" r="20" fill="#fff"/>`,
  )
    .png()
    .toBuffer();

export async function pixelsOf(bytes: Uint8Array) {
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => [...data.subarray((y * info.width + x) * 4).subarray(0, 4)];
  return { data, at, hex: (x: number, y: number) => `#${Buffer.from(at(x, y).slice(0, 3)).toString('hex')}` };
}

export async function printed(paths: InkPath[], ground: string) {
  const inks = paths.map(({ ink, d }) => `<path fill="${ink}" fill-rule="nonzero" d="${d}"/>`).join('');
  return pixelsOf(await drawn(`<rect width="400" height="400" fill="${ground}"/>${inks}`).png().toBuffer());
}
