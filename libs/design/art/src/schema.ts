export { ART_LIMITS as LIMITS, badgeLook, figure, motif, scenery, STYLES, terrain } from '#design/contracts';
export type { BadgeLook, Cast, Figure, Motif, Scene, Scenery, StyleId, Terrain } from '#design/contracts';
