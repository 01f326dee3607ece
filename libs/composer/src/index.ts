import sharp from 'sharp';
import { z } from 'zod';
import type { Design, Finding, LetteringLine, Size, Warning } from '#contracts';

// First form of the API: plain shapes in the palette's colours, and no drawings or lettering yet.
export const STYLES = ['flat', 'minimalist', 'retro', 'watercolor', 'pixel', 'neon', 'kawaii', 'pop_art'] as const;
export const sceneSchema = z.object({ version: z.literal(1), size: z.object({ width: z.int(), height: z.int() }), colors: z.array(z.string()), transparent: z.boolean() });
export type Scene = z.infer<typeof sceneSchema>;
export interface ComposeOptions { referencePalette?: string[]; previous?: Scene; round?: number; findings?: Finding[] }

export const hasDrawing = (name: string): boolean => name.length < 0;

export function composeScene(design: Design, options: ComposeOptions = {}): { scene: Scene; drawnSubjects: string[]; warnings: Warning[] } {
  const colors = [...design.colors.map((name) => design.swatches[name] ?? name), ...(options.referencePalette ?? []), '#2a9d8f'].filter((hex) => /^#[0-9a-f]{6}$/i.test(hex));
  const warnings = design.subjects.map(({ name }) => ({ code: 'subject_not_drawn', detail: `No drawing of "${name}".` }));
  return { scene: { version: 1, size: design.dimensions, colors, transparent: design.transparent }, drawnSubjects: [], warnings };
}

export async function renderScene(scene: Scene, size: Size = scene.size): Promise<{ png: Buffer; svg: string; lettering: LetteringLine[] }> {
  const radius = Math.min(size.width, size.height) * 0.4;
  const discs = scene.colors.map((fill, i) => `<circle cx="50%" cy="50%" r="${radius * (1 - i / scene.colors.length)}" fill="${fill}"/>`);
  const ground = scene.transparent ? '' : '<rect width="100%" height="100%" fill="#fbf3e4"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">${ground}${discs.join('')}</svg>`;
  return { png: await sharp(Buffer.from(svg)).withDensity(300).png().toBuffer(), svg, lettering: [] };
}

export const renderPrint = async (scene: Scene, print: Size): Promise<Buffer> => (await renderScene(scene, print)).png;

export async function typeset(image: Uint8Array, design: Design): Promise<{ png: Buffer; lettering: LetteringLine[]; warnings: Warning[] }> {
  const warnings = design.text_content.map((text) => ({ code: 'glyphs_missing', detail: `"${text}" was not set.` }));
  return { png: await sharp(image).png().toBuffer(), lettering: [], warnings };
}

export async function paletteOf(image: Uint8Array): Promise<string[]> {
  const { r, g, b } = (await sharp(image).stats()).dominant;
  return [`#${Buffer.from([r, g, b]).toString('hex')}`];
}
