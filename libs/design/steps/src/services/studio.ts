// What the gateway and the command line need of the studio. It is loaded on first use.
export { studioFor } from '../studio/studio.js';
export { operated } from '../studio/operated.js';
export { revised, type Revision } from '../studio/workbench.js';
export { layoutFile, layoutNamed, looksFile } from '#design/layouts';
export { documentOf, layersOf } from '#design/document';
export { fontsFile } from '#design/text';
export { showResult } from '../print/show-result.js';
export { drawSample } from '../studio/sample.js';
export { withoutCloth } from '../studio/without-cloth.js';
