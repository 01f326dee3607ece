import { stripVTControlCharacters, styleText } from 'node:util';

type Tone = 'green' | 'yellow' | 'red' | 'dim' | 'bold';

// A reader such as `head` may leave early, which is no fault of ours.
process.stdout.on('error', () => undefined);

/** People's and models' words must not be able to drive the terminal. */
export const plain = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');

function toned(text: string, tone: Tone | undefined, stream: NodeJS.WriteStream): string {
  const colours = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return tone && colours ? styleText(tone, plain(text), { validateStream: false }) : plain(text);
}

/** The command's answer. It goes to standard output, for programs to read. */
export const print = (text: string): void => void process.stdout.write(`${plain(text)}\n`);

export const printJson = (value: unknown, indent = 2): void =>
  void process.stdout.write(`${JSON.stringify(value, null, indent)}\n`);

/** Progress and advice. They go to standard error, for people to read. */
export const tell = (text: string, tone?: Tone): void =>
  void process.stderr.write(`${toned(text, tone, process.stderr)}\n`);

export const complain = (text: string): void => tell(text, 'red');

export function printTable(header: string[], rows: string[][]): void {
  const cells = [header, ...rows].map((row) => row.map((cell) => plain(cell).replace(/\s+/g, ' ')));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  for (const [index, row] of cells.entries()) {
    const line = row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
    const fitted = process.stdout.isTTY ? line.slice(0, process.stdout.columns) : line;
    process.stdout.write(`${toned(fitted, index === 0 ? 'bold' : undefined, process.stdout)}\n`);
  }
}

export async function flushOutput(): Promise<void> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
  );
}

/** Whether someone is there to answer. In a pipe nothing is ever asked. */
export const hasPerson = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** How this program was started, so that advice can be pasted. */
export function commandName(): string {
  const { npm_lifecycle_event: script } = process.env;
  if (script === 'start') return 'npm start --';
  return script === 'npx' ? 'npx cairn' : 'cairn';
}
