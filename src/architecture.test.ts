import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { packageFile } from './core/package.ts';

/** What each folder may import, besides itself and `core`. Biome forbids cycles between files. */
const MAY_IMPORT = {
  core: [],
  models: [],
  translations: ['models'],
  problems: ['models'],
  solvers: ['models'],
  results: [],
  analysis: ['results'],
  report: ['results', 'analysis'],
  catalog: ['problems', 'solvers', 'translations'],
  experiment: ['catalog', 'results', 'solvers'],
  runner: ['catalog', 'experiment', 'models', 'results', 'solvers', 'translations'],
  verify: ['catalog', 'experiment', 'results', 'runner', 'translations'],
  workflows: ['catalog', 'experiment', 'report', 'results', 'runner'],
  cli: [
    'analysis',
    'catalog',
    'experiment',
    'models',
    'report',
    'results',
    'runner',
    'solvers',
    'verify',
    'workflows',
  ],
};

const sources = globSync('*/**/*.ts', { cwd: packageFile('src'), ignore: ['**/*.test.ts', 'testing'] }).map(
  (file) => ({
    file,
    folder: file.split('/')[0],
    text: readFileSync(packageFile(`src/${file}`), 'utf8'),
  }),
);

const importsOf = ({ file, text }) =>
  [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => join(dirname(file), path));

test('imports point one way', () => {
  expect(new Set(sources.map(({ folder }) => folder))).toEqual(new Set(Object.keys(MAY_IMPORT)));
  const strays = sources.flatMap((source) =>
    importsOf(source)
      .filter(
        (target) => ![source.folder, 'core', ...MAY_IMPORT[source.folder]].includes(target.split('/')[0]),
      )
      .map((target) => `${source.file} imports ${target}`),
  );
  // The contracts name the types of the three models, and import nothing else from them.
  expect(strays.sort()).toEqual([
    'core/encoding.ts imports models/model.ts',
    'core/solver.ts imports models/model.ts',
  ]);
});

test('runner, analysis and report know no puzzle and no solver by name', () => {
  const name =
    /['"`](slitherlink|calendar|squaro|dlx|bitset|cdcl|dpll|cp-search|minisat|cadical|cp-sat)['"`]|solvers\/builtin/;
  const knowing = sources.filter(
    ({ folder, text }) => ['runner', 'analysis', 'report'].includes(folder) && name.test(text),
  );
  expect(knowing.map(({ file }) => file)).toEqual([]);
});
