import { z } from 'zod';
import { TASKS } from '../contracts/solver.ts';
import { METRICS } from '../results/record.ts';

const MAX_GENERATED = 100_000;

export function oneOrMany<T extends z.ZodType>(item: T): z.ZodUnion<[T, z.ZodArray<T>]> {
  return z.union([item, z.array(item).min(1)]);
}

export function listOf<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value as T];
}

const text = z.string().trim().min(1);
/** YAML reads `2024` as a number, where the user meant a word. */
const word = z.union([text, z.number()]);
const scalar = z.union([text, z.number(), z.boolean()]);
const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const seed = whole(0, Number.MAX_SAFE_INTEGER);

const instanceSource = z.strictObject({
  files: oneOrMany(text).optional().describe('Files or globs, relative to the config'),
  inline: oneOrMany(z.string().min(1))
    .optional()
    .describe('Instances written out, such as Loopy IDs or dates'),
  generate: z
    .strictObject({
      size: oneOrMany(whole(1, Number.MAX_SAFE_INTEGER)),
      count: whole(1, MAX_GENERATED).default(1).describe('Instances of each size'),
      seed: seed.optional().describe("By default, the experiment's seed"),
    })
    .optional()
    .describe('Seeded random instances'),
  format: text.optional().describe('The format of the files, where their content is ambiguous'),
});

/** What depends on the names in a catalog. The JSON Schema narrows these for completion. */
export interface NameSchemas {
  readonly problem: z.ZodType<string>;
  readonly encoding: z.ZodType<string>;
  readonly solver: z.ZodType<string>;
  readonly options: z.ZodType<Record<string, z.infer<typeof scalar> | z.infer<typeof scalar>[]>>;
}

const ANY_NAMES: NameSchemas = {
  problem: text,
  encoding: text,
  solver: text,
  options: z.record(z.string(), oneOrMany(scalar)),
};

export function configSchema(names: NameSchemas = ANY_NAMES) {
  const contender = z.strictObject({
    encoding: oneOrMany(names.encoding).optional().describe("By default, the problem's best"),
    solver: oneOrMany(names.solver).describe('Built-in, external, or declared under "solvers"'),
    options: names.options.optional().describe('A list of values is an axis'),
    label: word.optional().describe('The name in tables and charts'),
  });
  const question = z.strictObject({
    title: word.optional(),
    compare: z
      .record(z.string(), z.array(scalar).length(2))
      .describe('One axis (encoding, solver, label or an option) and two of its values'),
    metric: z.enum(METRICS).default('total_ms'),
  });
  return z.strictObject({
    $schema: z.string().optional(),
    name: word.optional().describe("Names the result folder. By default, the config's file name"),
    problem: names.problem,
    instances: oneOrMany(instanceSource),
    task: z.enum(TASKS).default('first').describe('Find one solution, stop at two, or count all'),
    contenders: oneOrMany(contender).describe('Every list is an axis; an entry expands to their product'),
    solvers: z
      .record(
        z.string(),
        z.strictObject({
          command: z
            .array(z.union([z.string(), z.number()]))
            .min(1)
            .describe('Run without a shell; {cnf} is the formula'),
        }),
      )
      .default({})
      .describe('Further DIMACS solvers, by name'),
    limits: z
      .strictObject({
        timeout: word.optional().describe('For each run, such as 500ms, 10s or 5m. The default is 60s'),
        memory: word.optional().describe('For each run, such as 512MB. The default is 4GB'),
      })
      .default({}),
    repetitions: whole(1, 100_000).default(3).describe('Measured runs of each contender on each instance'),
    warmup: whole(0, 10_000)
      .default(1)
      .describe('Unmeasured runs before an instance, until the worker is warm'),
    shuffles: whole(0, 10_000).default(0).describe('Seeded permutations of each model to add'),
    seed: seed.default(1).describe('For the order of runs, shuffles and generated instances'),
    isolation: z
      .enum(['contender', 'run'])
      .default('contender')
      .describe('A warm process for each contender, or a fresh one for each run'),
    margin: z
      .number()
      .min(1)
      .default(1.1)
      .describe('A ratio within this factor of 1 counts as no difference'),
    plugins: z
      .union([text, z.array(text)])
      .default([])
      .describe('.ts or .js files, relative to the config'),
    questions: z.array(question).default([]),
    slurm: z
      .strictObject({
        shards: whole(1, 10_000)
          .optional()
          .describe('Tasks in the job array. By default 8, or one for each instance'),
        partition: word.optional(),
        time: word.optional().describe('For each task, such as 2h or 02:00:00. A bare number is in minutes'),
        memory: word.optional().describe('For each task, such as 8GB'),
        args: z.array(text).default([]).describe('Further arguments for sbatch, such as --exclusive'),
      })
      .prefault({})
      .describe('Used by run --slurm'),
  });
}

export type Config = z.infer<ReturnType<typeof configSchema>>;
