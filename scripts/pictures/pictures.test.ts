import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.ts';
import { FOLDER, pictures } from './pictures.ts';

test('the pictures of the manual show the encodings as they are', () => {
  const stored = readdirSync(packageFile(FOLDER)).map((name) => [
    name,
    readFileSync(packageFile(`${FOLDER}/${name}`), 'utf8'),
  ]);
  expect(Object.fromEntries(stored), 'run: npx jiti scripts/pictures/main.ts').toEqual(pictures());
});
