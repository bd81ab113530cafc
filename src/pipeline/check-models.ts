import { sha256 } from '../core/hash.ts';
import { falsifiedInFile } from '../models/cnf/check-file.ts';
import type { FormulaFile } from '../models/cnf/formula-file.ts';
import type { Assignment } from '../models/variables.ts';
import type { Check } from '../results/record.ts';
import type { Checked } from './check.ts';
import type { Running } from './running.ts';

/** Each costs a launch. */
const MAX_CHECKED_BY_COMMAND = 20;

/** Holds models against the clauses in their file, against each other, and against the user's own check. */
export async function checkModels(
  run: Running,
  formula: FormulaFile,
  found: readonly Assignment[],
  keepAtMost: number,
): Promise<Checked> {
  const { encoding } = run.contender;
  const models = found.map((model) => model.subarray(0, formula.variables + 1));
  const checks: Check[] = [encoding.verbatim ? 'checker' : 'formula'];
  const refuse = (index: number, message: string): Checked => ({
    accepted: [],
    checked: index + 1,
    checks,
    failure: { message, solution: models[index] },
  });

  const falsified = await falsifiedInFile(formula, models);
  if (falsified)
    return refuse(falsified.index, `the model does not satisfy the formula: ${falsified.message}`);

  const seen = new Set<string>();
  for (const [index, model] of models.entries()) {
    seen.add(sha256(formula.shown ? Uint8Array.from(formula.shown, (variable) => model[variable]!) : model));
    if (seen.size === index) return refuse(index, 'the same model was found twice');
  }

  if (encoding.checkModel) {
    checks.push('command');
    const stride = Math.ceil(models.length / MAX_CHECKED_BY_COMMAND);
    for (let index = 0; index < models.length; index += stride) {
      const context = run.encoderContext();
      const complaint = await encoding.checkModel(
        run.job.instance,
        models[index]!,
        run.options('encoding'),
        context,
      );
      if (complaint !== undefined) return refuse(index, complaint);
    }
  }
  return { accepted: models.slice(0, keepAtMost), checked: models.length, checks };
}
