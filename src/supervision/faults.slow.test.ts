import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { processInfo } from '../core/processes.ts';
import { workspace } from '../testing/cli.ts';
import { sweepIn } from '../testing/sweep.ts';

const hasProc = existsSync('/proc/self');

/** One instance with one model, x1 = true, on a fake solver and on a real one. */
async function withFakeSolver(script, { limits = {}, task = 'first' } = {}) {
  const space = workspace({ 'fake.sh': script });
  const { records } = await sweepIn(space, {
    problem: 'cnf',
    instances: { inline: 'p cnf 1 1\n1 0\n' },
    task,
    contenders: { solver: ['fake', 'cdcl'] },
    solvers: { fake: { command: ['sh', 'fake.sh', '{cnf}'] } },
    limits: { timeout: '20s', ...limits },
    repetitions: 2,
  });
  expect(records.filter(({ solver }) => solver === 'cdcl').map(({ status }) => status)).toEqual([
    'sat',
    'sat',
  ]);
  return { space, records: records.filter(({ solver }) => solver === 'fake') };
}

const ANSWER = 'echo "s SATISFIABLE"; echo "v 1 0"; exit 10';
const BRIEF = { limits: { timeout: '1s' } };
const HOG = `exec '${process.execPath}' -e 'const held = []; setInterval(() => held.length < 60 && held.push(Buffer.alloc(2e7, 1)), 5)'`;

describe('a faulty solver costs one record', () => {
  test.each([
    ['hangs', 'trap "" TERM INT; sleep 60', BRIEF, 'timeout', /time limit of 1 s/],
    ['floods its output', 'yes c noise', BRIEF, 'timeout', /time limit/],
    ['crashes', 'kill -SEGV $$', {}, 'error', /SIGSEGV/],
    ['prints garbage', 'printf "\\377\\001 what"', {}, 'error', /exited with code 0 and gave no answer/],
    ['exits with the wrong code', 'echo "s UNSATISFIABLE"; exit 10', {}, 'error', /goes with code 20/],
    ['gives no model', 'echo "s SATISFIABLE"; exit 10', {}, 'error', /model is missing/],
    ['gives a garbled model', 'echo "s SATISFIABLE"; echo "v x 0"; exit 10', {}, 'error', /no literal/],
    [
      'lies with a model',
      'echo "s SATISFIABLE"; echo "v -1 0"; exit 10',
      {},
      'wrong',
      /breaks the clause \(1\)/,
    ],
    ['repeats a model', ANSWER, { task: 'count' }, 'wrong', /breaks the clause \(-1\)/],
    ['runs out of address space', 'echo std::bad_alloc >&2; kill -ABRT $$', {}, 'memout', /SIGABRT/],
    ...(hasProc
      ? [['eats memory in a child', `(${HOG}); true`, { limits: { memory: '300MB' } }, 'memout', /300 MB/]]
      : []),
  ])('if it %s', async (_, script, settings, status, message) => {
    const { records } = await withFakeSolver(script, settings);
    expect(records).toHaveLength(1);
    expect(records[0]).toMatchObject({ status, solve_ms: null, message: expect.stringMatching(message) });
  });
});

test('unsat against a checked solution is wrong', async () => {
  const { records } = await withFakeSolver('echo "s UNSATISFIABLE"; exit 20');
  expect(records[0]).toMatchObject({ status: 'wrong', message: expect.stringContaining('answered unsat') });
});

test('an answer after 50 MB of comments still counts', async () => {
  const { records } = await withFakeSolver(`yes c noise | head -n 6000000; ${ANSWER}`);
  expect(records.map(({ status }) => status)).toEqual(['sat', 'sat']);
});

describe.runIf(hasProc)('no process is left', () => {
  const LEAVE =
    'sleep 60 & echo $! >> pids; setsid sleep 60 & echo $! >> pids; (env -i sleep 60 & echo $! >> pids)';

  test.each([
    ['answers', ANSWER, {}, 'sat'],
    ['hangs', 'sleep 60', BRIEF, 'timeout'],
  ])('of a solver that leaves grandchildren and %s', async (_, ending, settings, status) => {
    const { space, records } = await withFakeSolver(`${LEAVE}; ${ending}`, settings);
    expect(records[0].status).toBe(status);
    await delay(100);
    const pids = space.read('pids').trim().split('\n');
    expect(pids.length).toBeGreaterThanOrEqual(3);
    expect(pids.map((pid) => processInfo(Number(pid))).filter((info) => info && !info.zombie)).toEqual([]);
  });
});

describe('a faulty plugin costs its own runs', () => {
  test.each([
    ['throws', 'throw new Error("oops");', {}, 'error', /^faulty\.ts:5: oops$/],
    ['misuses a builder', 'new CnfBuilder().clause([7]);', {}, 'error', /^faulty\.ts:5: 7 is not a literal/],
    ['returns nothing', '', {}, 'error', /must return \{ model, decode \}/],
    ['loops', 'for (;;) {}', { timeout: '1s' }, 'timeout', /while encoding in faulty\.ts/],
    ['exits', 'process.exit(3);', {}, 'error', /exited with code 3 while encoding in faulty\.ts/],
    [
      'fills the heap',
      'for (const held = []; ; ) held.push(Array(1e5).fill(0.5));',
      { memory: '300MB' },
      'memout',
      /300 MB/,
    ],
    ...(hasProc
      ? [
          [
            'fills typed arrays',
            'for (const held = []; held.length < 200; ) held.push(new Uint8Array(1e7).fill(1));',
            { memory: '300MB' },
            'memout',
            /300 MB/,
          ],
        ]
      : []),
  ])('if it %s', async (_, body, limits, status, message) => {
    const plugin = `import { CnfBuilder, defineEncoding, slitherlink } from 'encbench';
      export default defineEncoding({
        problem: slitherlink, name: 'faulty', model: 'cnf',
        encode(puzzle: unknown) {
          ${body}
        },
      });`;
    const { records } = await sweepIn(workspace({ 'faulty.ts': plugin }), {
      instances: { inline: '3x2t0:33c0' },
      plugins: ['faulty.ts'],
      contenders: { encoding: ['faulty', 'cp'], solver: 'cdcl' },
      limits,
    });
    expect(records).toMatchObject([{ status, message: expect.stringMatching(message) }, { status: 'sat' }]);
  });
});
