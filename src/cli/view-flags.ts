// The flags of `report`, which together are a view.
import type { InferredOptionTypes } from 'yargs';
import { InputError } from '../core/errors.ts';
import { pixelsIn, WIDTH_HELP } from '../core/widths.ts';
import { type Flag, listFlag, textFlag } from './arguments.ts';

function assignmentFlag(flag: string, form: string, describe: string): Flag<string[]> {
  return listFlag(flag, `${form}: ${describe} (repeatable)`, (texts) => {
    const odd = texts.find((text) => !/^[^=]+=./s.test(text));
    if (odd !== undefined) throw new InputError(`--${flag} takes ${form}, not "${odd}"`);
    return texts;
  });
}

function checkedFlag<T>(
  flag: string,
  describe: string,
  help: string,
  read: (text: string) => T | false,
): Flag<T> {
  const text = textFlag(flag, describe);
  const coerce = (typed: unknown): T => {
    const value = read(text.coerce(typed));
    if (value === false) throw new InputError(`--${flag} ${typed}: ${help}`);
    return value;
  };
  return { ...text, coerce };
}

export const VIEW_FLAGS = {
  out: textFlag('out', "The folder for a view's report; the result folders stay as they are"),
  where: assignmentFlag('where', 'KEY=A,B', 'keep only these, such as family=queen or size=25..100'),
  by: textFlag('by', 'Also give verdicts for each value of this key, such as family or answer'),
  baseline: textFlag('baseline', 'Compare every contender with the one that has this label'),
  compare: assignmentFlag('compare', 'AXIS=A,B', 'compare two or more values, such as solver=cdcl,dpll'),
  metric: textFlag('metric', 'What ranks and is compared, such as solve_ms or conflicts'),
  margin: checkedFlag(
    'margin',
    'A ratio within this factor of 1 counts as no difference',
    'a margin is a factor from 1 up, such as 1.1',
    (text) => Number(text) >= 1 && Number.isFinite(Number(text)) && Number(text),
  ),
  width: checkedFlag(
    'width',
    'Lay the figures out at this width, such as 3.3in or 84mm',
    WIDTH_HELP,
    (text) => pixelsIn(text) !== undefined && text,
  ),
  title: { type: 'boolean', describe: 'With --no-title, figures leave their titles to your captions' },
  view: textFlag('view', 'A saved view, such as the view.yaml in the folder of an earlier one'),
} as const;

export type ViewFlags = InferredOptionTypes<typeof VIEW_FLAGS>;
