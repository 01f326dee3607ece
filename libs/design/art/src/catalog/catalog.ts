import { CairnError } from '#engine/contracts';
import { drawingOfCut, type Drawing, type Stencil } from './drawing.js';
import { measuredHead } from './heads.js';
import { vocabulary } from './match.js';
import { drawings, isShipped, mainColorOf, stencils } from './shipped.js';

export interface OwnArt {
  drawing: Drawing;
  stencil: Stencil;
}

export interface Pack {
  /** The line that its licence asks for, or null. */
  credit: string | null;
  names: ReadonlySet<string>;
  stencil: (name: string) => Stencil;
}

export interface OperatorArt {
  files: ReadonlyMap<string, OwnArt>;
  packs: Pack[];
}

export interface Ink {
  onDark: boolean;
  bold: boolean;
  /** Outlines in place of solid shapes, for the subjects that have such a form. */
  line?: boolean;
}

/** Our name for a subject that a pack calls something else, as "honeybee" for "bee". */
const shippedName = (art: string): string => (isShipped(art) ? art : (vocabulary().same.get(art) ?? art));

/** All art by name: the operator's files first, then the packs, then what Cairn ships. */
export class Catalog {
  constructor(private readonly operator: OperatorArt) {}

  readonly hasFile = (name: string): boolean => this.operator.files.has(name);

  readonly isOwn = (name: string): boolean => this.hasFile(name) || this.packOf(name) !== undefined;

  names(): string[] {
    const { files, packs } = this.operator;
    return [
      ...new Set([
        ...stencils.names().filter(isShipped),
        ...packs.flatMap(({ names }) => [...names]),
        ...files.keys(),
      ]),
    ];
  }

  packOf(art: string): Pack | undefined {
    return this.hasFile(art) ? undefined : this.operator.packs.find(({ names }) => names.has(art));
  }

  stencil(art: string): Stencil {
    const found =
      this.operator.files.get(art)?.stencil ?? this.packOf(art)?.stencil(art) ?? stencils.get(art);
    if (found) return found;
    throw new CairnError(
      'art_missing',
      `The design names the drawing "${art}", which is neither Cairn's nor in the art folder or its packs.`,
    );
  }

  needsColor(art: string): boolean {
    return (this.operator.files.get(art)?.stencil ?? stencils.get(shippedName(art)))?.needsColor ?? false;
  }

  /** Packs are in one colour, so a colour drawing of ours comes before theirs. */
  colorDrawing(art: string): Drawing | undefined {
    const own = this.operator.files.get(art);
    if (own) return own.drawing;
    const name = shippedName(art);
    const drawing = drawings.get(name);
    return drawing && !drawing.mono ? { ...drawing, head: measuredHead(name) } : undefined;
  }

  /** A subject in colour. The operator's bitmap cannot be dyed, so in another colour it is its stencil. */
  drawing(art: string, isDyed: boolean): Drawing {
    const drawing = isDyed && this.hasFile(art) ? undefined : this.colorDrawing(art);
    return drawing ?? drawingOfCut(this.stencil(art).light, mainColorOf(shippedName(art)));
  }

  /** A subject in one ink. One that wears something keeps the pose in which its head was measured. */
  cut(art: string, { onDark, bold, line }: Ink, isDressed: boolean): Drawing {
    const stencil = this.stencil(art);
    const drawing = line && !bold && !this.isOwn(art) ? this.colorDrawing(art) : undefined;
    if (drawing?.line && !isDressed) {
      const { strokes, outline, box } = drawing.line;
      return drawingOfCut({ d: strokes, body: outline, box }, undefined);
    }
    if (isDressed && stencil.posed)
      return {
        ...drawingOfCut(stencil.posed[onDark ? 'dark' : 'light'], undefined),
        head: measuredHead(art),
      };
    const cut = (bold ? stencil.bold : undefined) ?? (onDark ? stencil.dark : undefined) ?? stencil.light;
    return drawingOfCut(cut, undefined);
  }
}
