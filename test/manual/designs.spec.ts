import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { prepareCairn, ROOT } from '../support/cairn.js';
import { exampleIn, runShell } from '../support/manual.js';

it("makes and changes a design, with a shop's own layout, font and logo, as the manual says", async () => {
  const cairn = await prepareCairn({
    config: {
      'layouts/house_style.yaml': exampleIn('docs/layouts.md', 'House style'),
      'printers.yaml': exampleIn('docs/printing.md', 'corner_shop'),
      'fonts.yaml': exampleIn('docs/lettering.md', 'House Script'),
    },
  });
  const dir = cairn.env.CAIRN_CONFIG_DIR!;
  await Promise.all(['fonts', 'art'].map((folder) => mkdir(join(dir, folder))));
  await copyFile(join(ROOT, 'assets/fonts/lobster.ttf'), join(dir, 'fonts/House Script.ttf'));
  await writeFile(
    join(dir, 'art/acme.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 0L10 10H0Z" fill="#c00"/></svg>',
  );
  await cairn.start();
  // The exit code 3 says that the design waits for a person.
  const run = async (page: string, sought: string, job = '') =>
    JSON.parse(await runShell(cairn, `${exampleIn(page, sought).replace('JOB', job).trim()} || [ $? = 3 ]`));

  const own = await run('docs/layouts.md', '--layout house_style');
  expect(own.result).toMatchObject({ approved: true, design: { layout: 'house_style' } });
  expect(own.result.design.sides[0].layers).toMatchObject([
    { figures: [{ art: 'acme' }] },
    { text: 'Acme Tools', font: 'house-script' },
    { text: 'Since 1990' },
  ]);

  const shop = exampleIn('docs/printing.md', 'Riverside Otters').replace('screen_print', 'corner_shop');
  expect(await runShell(cairn, shop)).toMatch(/film-1-white.*film-2-gold.*film-underbase.*proof/s);

  const club = await run('docs/designs.md', 'shirts for our club');
  expect(club.result.design).toMatchObject({ layout: 'round_seal', inks: ['#ffffff'] });
  const edited = await run('docs/designs.md', 'cairn edit', club.job_id);
  expect(edited.result).toMatchObject({
    approved: true,
    requirements: { text_content: ['Harbour Rowing Club', 'Est. 1974'], inks: 2 },
  });
});
