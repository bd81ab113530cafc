import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../testing/cli.ts';
import { filesOfCommand } from './probe.ts';

test.each([
  ['Rscript enc.R log.txt', 'enc.R'],
  ['env julia --project enc.jl', 'enc.jl'],
  ['python3.12 -u encode log.txt', 'encode'],
  ['python3 -m tool log.txt', 'tool.py'],
])('the script of "%s" is %s', (command, script) => {
  const { root } = workspace({ [script]: '', 'log.txt': '' });
  expect(filesOfCommand(command.split(' '), root).map((path) => relative(root, path))).toEqual([script]);
});
