import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../../catalog/load.ts';
import { InputError } from '../../core/errors.ts';
import { packageFile } from '../../core/package.ts';
import { shellCommand } from '../../core/shell.ts';
import { jsonSchemaOf } from '../../experiment/json-schema.ts';
import { columns, print } from '../terminal.ts';

const [CONFIG, PLUGIN, SCHEMA] = ['experiment.yaml', 'my-encoding.ts', 'encbench.schema.json'];

export async function init(folder: string): Promise<void> {
  const template = (name: string): string => readFileSync(packageFile(`templates/${name}`), 'utf8');
  const files = [
    { path: join(folder, CONFIG), role: 'what to compare', text: template(CONFIG) },
    { path: join(folder, PLUGIN), role: 'an encoding to change or replace', text: template(PLUGIN) },
    {
      path: join(folder, SCHEMA),
      role: 'completion for your editor',
      text: jsonSchemaOf(await loadCatalog()),
    },
  ];
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new InputError('is a file, not a folder', { file: folder });
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new InputError('exists already, and init overwrites nothing; name another folder', {
      file: taken.path,
    });

  mkdirSync(folder, { recursive: true });
  for (const { path, text } of files) writeFileSync(path, text, { flag: 'wx' });
  print(
    [
      'Wrote',
      columns(files.map(({ path, role }) => [path, role])),
      'Next',
      `  ${shellCommand(['encbench', 'verify', 'squaro', '--plugin', join(folder, PLUGIN)])}`,
      `  ${shellCommand(['encbench', 'run', join(folder, CONFIG)])}`,
    ].join('\n'),
  );
}
