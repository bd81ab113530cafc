import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLI, packageFile } from '../src/core/package.ts';
import { shellCommand } from '../src/core/shell.ts';
import { workspace } from '../src/testing/cli.ts';

const pages = [
  'README.md',
  ...readdirSync(packageFile('docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

/** Installing is tried by hand, and the shipped studies by `npm run reproduce`. */
const runnable = (script) =>
  script
    .replace(/^(npm|sudo|bash) .*$/gm, '')
    .replaceAll('npx encbench', 'encbench')
    .replace('run quickstart', 'run quickstart --dry-run');

const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (page) => {
  const text = readFileSync(packageFile(page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => ({
    language,
    code,
  }));

  // A block whose first line is a comment with a file name is saved under that name, and each `sh` block is run.
  test.runIf(blocks.some(({ language }) => language === 'sh'))('its examples run', async () => {
    const space = workspace();
    mkdirSync(space.path('node_modules'));
    symlinkSync(packageFile('.'), space.path('node_modules/encbench'));
    for (const { language, code } of blocks) {
      const [, file] = /^(?:#|\/\/) ([\w-]+\.\w+)\n/.exec(code) ?? [];
      if (file) space.write(file, code);
      if (language !== 'sh') continue;
      const script = `encbench() { ${shellCommand([process.execPath, CLI])} "$@"; }\n${runnable(code)}`;
      const { exitCode, all } = await execa('bash', ['-eo', 'pipefail', '-c', script], {
        cwd: space.root,
        reject: false,
        all: true,
      });
      expect(exitCode, `${code}\n${all}`).toBe(0);
      expect(all).not.toMatch(/not verified|unsupported:/);
    }
  });

  test('its links lead somewhere', () => {
    const prose = text.replace(/^```.*?^```/gms, '').replace(/`[^`\n]*`/g, '');
    const links = [...prose.matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = packageFile(path ? join(dirname(page), path) : page);
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
