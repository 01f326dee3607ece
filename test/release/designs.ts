import type { GenerateRequest } from '#client';

const order = (message: string, context: object = { dimensions: '256x256' }): GenerateRequest => ({
  message,
  context: { ...context },
});

/** The jobs of a release's stored designs, by their `metadata.left`. */
export const DESIGNS = {
  retro: order('a retro fox sticker in orange that says "Stay Wild"'),
  watercolor: order('a watercolor whale sticker in teal that says "Deep Calm"'),
  pixel: order('a pixel art cat sticker in purple that says "Level Up"'),
  hat: order('a minimalist bear hat in brown that says "Camp Crew"', {}),
  provider: order('a minimalist owl sticker in blue that says "Night Shift"'),
  finished: order('a kawaii panda sticker in pink that says "Good Day"'),
  asking: order('make me something', {}),
};
