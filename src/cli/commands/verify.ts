import { relative } from 'node:path';
import { located } from '../../core/errors.ts';
import { parseDuration } from '../../core/quantities.ts';
import { requestFor } from '../../pipeline/job.ts';
import { DEFAULT_LIMITS } from '../../results/manifest.ts';
import { withWorkers } from '../../supervision/pool.ts';
import { contendersToVerify, witnessesFor } from '../../workflows/verify/contenders.ts';
import { explainDifference, explainVerification } from '../../workflows/verify/explain.ts';
import { sampleInstances } from '../../workflows/verify/samples.ts';
import { verifyContenders } from '../../workflows/verify/verify.ts';
import type { Flags } from '../flags.ts';
import { openProblem } from '../inputs.ts';
import { EXIT, exitOnInterrupt, print, tell } from '../terminal.ts';

type VerifyArguments = Flags<'verify'> & {
  readonly problem: string;
  readonly inputs?: readonly string[] | undefined;
};

export async function verify(args: VerifyArguments): Promise<void> {
  const { time = '60s', timeout = '2s', count = 300, seed = 1, inputs = [] } = args;
  const { catalog, extensions, problem, read } = await openProblem(args);
  const budgetMs = located({ file: '--time' }, () => parseDuration(time));
  const limits = {
    ...DEFAULT_LIMITS,
    timeout_ms: located({ file: '--timeout' }, () => parseDuration(timeout)),
  };
  const encodings = args.encoding ? [catalog.encoding(problem, args.encoding)] : catalog.encodingsOf(problem);
  const contenders = encodings.flatMap((encoding) => contendersToVerify(catalog, encoding));
  const instances = inputs.length > 0 ? read(inputs) : sampleInstances(problem, seed, count);
  const plugins = extensions.plugins.map((plugin) => relative('.', plugin));

  tell(`Verifying ${encodings.map(({ name }) => name).join(', ')} for up to ${time}...`);
  exitOnInterrupt();
  const verification = await withWorkers(extensions, limits, (pool) =>
    verifyContenders(problem, contenders, {
      instances,
      witnesses: args.encoding ? witnessesFor(catalog, encodings[0]!) : [],
      suspects: catalog.solvers.filter((solver) => catalog.pluginOf(solver)),
      budgetMs,
      // Nothing is timed here, so the contenders can share a worker.
      enumerate: (contender, { text }) =>
        pool.run('verify', requestFor(contender, { text, task: 'count', keep: 'all' })),
      onDifference: (difference) => print(`${explainDifference(problem, difference, plugins)}\n\n`),
    }),
  );
  print(explainVerification(verification));
  if (verification.broken.size > 0) process.exitCode = EXIT.fault;
}
