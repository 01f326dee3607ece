/** So that a phrase on a boundary is whole in one piece. */
const OVERLAP = 500;

export const inPieces = (text: string, length: number): string[] =>
  Array.from({ length: Math.ceil(text.length / length) }, (_, index) =>
    text.slice(index * length, (index + 1) * length + OVERLAP).toWellFormed(),
  );
