import type { Box } from '../draw/geometry.js';

/** The head's middle, its top, the height of the eyes, and its width. */
export type Head = readonly [x: number, top: number, eyes: number, width: number];

/** A subject in colour, on a square of about 128 units. */
export interface Drawing {
  /** SVG markup. */
  body: string;
  /** The silhouette, as path data. */
  outline: string;
  box: Box;
  /** The colour that a recolouring replaces. */
  main: string;
  /** A one-colour icon, which lies on the paper of a badge. */
  mono: boolean;
  /** The icon's colour was chosen for its subject, so it does not take one of the badge's. */
  tinted?: boolean;
  /** The line-art form, as path data to be filled. */
  line: { strokes: string; outline: string; box: Box } | null;
  head?: Head | undefined;
}

/** A subject in one ink, as path data for the nonzero rule, on a square of about 128 units. */
export interface Cut {
  d: string;
  /** The silhouette, without holes. */
  body: string;
  box: Box;
}

/** A subject's one-colour forms. */
export interface Stencil {
  /** For dark ink on light cloth, and wherever no other form is given. */
  light: Cut;
  dark?: Cut;
  /** Solid and simple, for thread and small sizes, on any cloth. */
  bold?: Cut;
  /** In the pose of the colour drawing, whose head has been measured for hats and glasses. */
  posed?: { light: Cut; dark: Cut };
  /** The colour to draw it in, when there is no colour drawing. */
  color?: string;
  /** It loses its point in one colour. */
  needsColor?: boolean;
}

/** A stencil in the shape of a drawing, so that it can be arranged and painted like one. */
export function drawingOfCut({ d, body, box }: Cut, color: string | undefined): Drawing {
  const main = color ?? '#3d6f8f';
  return {
    body: `<path d="${d}" fill="${main}"/>`,
    outline: body,
    box,
    main,
    mono: true,
    tinted: color !== undefined,
    line: { strokes: d, outline: body, box },
  };
}
