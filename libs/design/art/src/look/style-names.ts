import type { Warning } from '#engine/contracts';
import { plainName } from '../catalog/match.js';
import { STYLES, type StyleId } from '#design/contracts';

export const DIFFUSION_HINT = 'Set CAIRN_IMAGE_MODEL to a diffusion model';

const SAME: Partial<Record<StyleId, RegExp>> = {
  flat: /^(vector|flat design|illustration)$/,
  minimalist: /^(minimal|line art|outline)$/,
  retro: /^vintage$/,
  watercolor: /^watercolour$/,
  pixel: /^(pixel art|8 ?bit)$/,
  kawaii: /^cute$/,
};

const NEAREST: [StyleId, RegExp][] = [
  ['watercolor', /paint|oil|gouache|pastel|impression|acrylic|boho|botanic/],
  ['minimalist', /sketch|pencil|ink|line|doodle|charcoal|tattoo|engrav|drawn|geometric/],
  ['neon', /cyber|synth|vapor|glow|futur|sci fi/],
  ['kawaii', /anime|manga|chibi|cartoon|sticker|child/],
  ['pop_art', /comic|graffiti|street|psychedel|punk|bold/],
  ['pixel', /bit|voxel|arcade|mosaic|stitch/],
  ['retro', /\d0s|deco|nouveau|grunge|wood|lino|ukiyo|western|badge|distress/],
];

export function chooseStyle(wanted: string): { style: StyleId; warnings: Warning[] } {
  const name = plainName(wanted);
  const known = STYLES.find((id) => plainName(id) === name || SAME[id]?.test(name));
  if (known) return { style: known, warnings: [] };
  const style = NEAREST.find(([, words]) => words.test(name))?.[0] ?? 'flat';
  const detail = `The built-in composer cannot draw the style "${wanted}", so this is "${style}".`;
  return {
    style,
    warnings: [{ code: 'style_unsupported', detail, advice: `${DIFFUSION_HINT} for that style.` }],
  };
}
