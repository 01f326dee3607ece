import { designSettings, type DesignDocument, type PictureLayer } from '#design/contracts';
import { common, parsePath, projectPath } from '#design/geometry';
import { PRINT_DPI } from '#design/layouts';
import { traceFlatArt, type TracedArt } from '#design/pictures';
import type { DisplayList, Mark } from '#design/render';
import type { Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { pictureLayers } from '../present/pictures.js';
import { lowResolutionOf } from '../present/resolution.js';
import { upscale, type Upscaling } from './upscale.js';

type PictureMark = Extract<Mark, { kind: 'picture' }>;
type Remedy = Upscaling | (TracedArt & { kind: 'traced' }) | undefined;
/** By artifact. It is plain data, so that a batch pays for a picture once and not for every row. */
export type Remedies = Record<string, Remedy>;

/** Nearer than this to the wanted resolution, nobody would see what was paid for. */
const WORTH_RAISING = 0.8;

/** Raises providers' pictures to print resolution: flat art is traced, and any other is upscaled. */
export class Sharpener {
  /** What resolution each picture reached. */
  readonly warnings: Warning[] = [];
  /** The details of the result's warnings that no longer hold. */
  readonly outdated: string[] = [];
  /** By artifact, so that a picture on several sides or products is dealt with once. */
  private readonly remedies = new Map<string, Promise<Remedy>>();

  constructor(
    private readonly documents: DesignDocument[],
    private readonly context: StepContext,
    private readonly settings: Settings,
    known: Remedies = {},
  ) {
    for (const [id, remedy] of Object.entries(known)) this.remedies.set(id, Promise.resolve(remedy));
  }

  async found(): Promise<Remedies> {
    const entries = [...this.remedies].map(async ([id, remedy]) => [id, await remedy] as const);
    return Object.fromEntries(await Promise.all(entries));
  }

  readonly sharpen = async (document: DesignDocument, sides: DisplayList[]): Promise<DisplayList[]> => {
    const layers = pictureLayers(document).filter(
      ({ source, dpi }) => source === 'provider' && dpi < PRINT_DPI * 0.99,
    );
    const marksFor = async (mark: Mark): Promise<Mark[]> => {
      const layer = layers.find(({ id }) => id === mark.layer);
      return layer && mark.kind === 'picture' ? this.raised(mark, layer) : [mark];
    };
    return Promise.all(
      sides.map(async (side) => ({ ...side, marks: (await Promise.all(side.marks.map(marksFor))).flat() })),
    );
  };

  private async raised(mark: PictureMark, layer: PictureLayer): Promise<Mark[]> {
    const pending = this.remedies.get(mark.artifact) ?? this.remedyFor(mark.artifact, layer);
    this.remedies.set(mark.artifact, pending);
    const remedy = await pending;
    const warning = reached(layer, remedy);
    if (!this.warnings.some(({ detail }) => detail === warning.detail)) this.warnings.push(warning);
    if (!remedy || remedy.kind === 'left') return [mark];

    this.outdated.push(lowResolutionOf(layer, false).detail);
    if (remedy.kind === 'done') return [{ ...mark, artifact: remedy.id }];
    const { width, height, paths } = remedy;
    return paths.flatMap(({ ink, d }): Mark[] => {
      const whole = projectPath(parsePath(d), { x: 0, y: 0, width, height }, mark.box);
      const path = layer.crop === 'none' ? whole : common(whole, mark.path);
      return path.length > 0 ? [{ kind: 'fill', layer: layer.id, color: ink, path }] : [];
    });
  }

  private async remedyFor(id: string, { artifact, pixels }: PictureLayer): Promise<Remedy> {
    const uses = this.documents.flatMap(pictureLayers).filter((layer) => layer.artifact === artifact);
    const lacking = designSettings(this.settings).pictureDpi / Math.min(...uses.map(({ dpi }) => dpi));
    if (lacking * WORTH_RAISING <= 1) return undefined;
    const { bytes } = await this.context.readArtifact(id);
    const traced = await traceFlatArt(bytes);
    if (traced) return { kind: 'traced', ...traced };
    return upscale({ id, bytes, ...pixels, lacking }, this.context, this.settings);
  }
}

/** A print file says 300 dpi whatever its picture had, so the truth is told. */
function reached({ pixels, dpi }: PictureLayer, remedy: Remedy): Warning {
  const was = `${pixels.width}×${pixels.height}`;
  if (remedy?.kind === 'traced')
    return {
      code: 'picture_traced',
      detail: `The picture had ${dpi} dpi at this size. It is flat art, so it was traced to paths, which are sharp at any size.`,
    };
  if (remedy?.kind === 'done')
    return {
      code: 'resolution_raised',
      detail: `The picture was upscaled from ${was} to ${remedy.width}×${remedy.height}, which raises it from ${dpi} to ${Math.round((dpi * remedy.width) / pixels.width)} dpi at this size.`,
      advice: `Upscaled by ${remedy.modelId}.`,
    };
  return {
    code: 'upscaled',
    detail: `The picture was enlarged from ${was}, so it has the detail of ${dpi} dpi, not ${PRINT_DPI}.`,
    ...(remedy && { advice: remedy.why }),
  };
}
