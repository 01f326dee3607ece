export { drawingNames } from './art/library.js';
export { hasDrawing, needsStandIn } from './art/match.js';
export { paletteOf, quantize } from './color/quantize.js';
export { typeset } from './lettering/typeset.js';
export { renderPrint, renderScene } from './render/render.js';
export { composeScene, type ComposeOptions, type Composition } from './scene/compose.js';
export { sceneSchema, STYLES, type Scene } from './scene/scene.js';
