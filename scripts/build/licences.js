import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences and notices of the packages that these modules come from, which must travel with their code. */
export function licencesOf(modulePaths) {
  const packageFolder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
  const folders = new Set(modulePaths.map((path) => packageFolder.exec(path)?.[0]).filter(Boolean));
  const sections = [...folders].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
  return `${['# Packages bundled into this build', ...sections].join('\n\n')}\n`;
}
