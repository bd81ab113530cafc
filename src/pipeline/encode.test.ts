import { expect, test } from 'vitest';
import { workspace } from '../testing/cli.ts';
import { sweepIn } from '../testing/sweep.ts';

const PLUGIN = `import { writeFile } from 'node:fs/promises';
import { defineEncoding, defineProblem } from 'encbench';
const any = defineProblem({
  name: 'any', parse: (text) => [{ instance: Number(text) }], write: String, size: (n) => n,
  check: (n, bits) => (bits.length === n && bits.includes(1) ? undefined : 'no bit is set'),
});
const encoding = (name, clause) => defineEncoding({
  problem: any, name, model: 'cnf',
  async encode(n, _, { folder }) {
    const file = folder + '/any.cnf';
    await writeFile(file, 'p cnf ' + n + ' 1\\n' + clause + ' 0\\n');
    return { file, decode: (values) => [...values.subarray(1, n + 1)] };
  },
});
export default [any, encoding('right', '1 2 3'), encoding('wrong', '1 -1')];`;

test("a plugin's encoder may wait, and give a file whose models are decoded and checked", async () => {
  const { records } = await sweepIn(workspace({ 'any.ts': PLUGIN }), {
    ...{ problem: 'any', plugins: 'any.ts', task: 'count', instances: { inline: ['3'] } },
    contenders: { encoding: ['right', 'wrong'], solver: 'cdcl' },
  });
  expect(records).toMatchObject([
    { status: 'sat', solutions: 7, checked: 7 },
    { status: 'wrong', message: expect.stringContaining('no bit is set') },
  ]);
});
