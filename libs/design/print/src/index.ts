export { readCmykProfile, type CmykProfile } from './color-profiles.js';
export { labelledPng } from './files/png-chunks.js';
export { fileNames, orderNumberIn, slug, subjectOf, type FileNames, type Naming } from './names.js';
export { mockupFile, printerFiles, proofFile, sideFiles, type PrintFile } from './print-files.js';
export { Printout, type Article, type PrintOrder } from './printout.js';
export { printPng } from './files/print-png.js';
export { contactSheet, sideBySide, TILES_PER_SHEET, type Tile } from './contact-sheet.js';
