// The format of the pseudo-Boolean competitions, in its plainest form, which every solver reads.
import { commentLines, legendOf } from '../comments.ts';
import { minimised } from '../objective.ts';
import type { IntModel } from './model.ts';
import { rowsOf, termText } from './rows.ts';

/** Every variable must be a Boolean. OPB can only minimise, so an objective to maximise is negated. */
export function writeOpb(
  model: IntModel,
  comments: readonly string[] = [],
  { rows, objective, variables } = rowsOf(model),
): string {
  const notes =
    objective?.sense === 'max' ? ['The objective is to be maximised, so it is negated here.'] : [];
  return [
    `* #variable= ${variables} #constraint= ${rows.length}\n`,
    commentLines('*', [...comments, ...notes, ...legendOf(model, 'x')]),
    objective?.terms.length ? `min: ${minimised(objective).map(termText).join(' ')} ;\n` : '',
    ...rows.map(
      ({ terms, least, isEqual }) => `${terms.map(termText).join(' ')} ${isEqual ? '=' : '>='} ${least} ;\n`,
    ),
  ].join('');
}
