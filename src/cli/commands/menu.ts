import { intro, outro } from '@clack/prompts';
import { loadCatalog } from '../../catalog/load.ts';
import { InputError } from '../../core/errors.ts';
import { Cancelled, choose } from '../menu/prompts.ts';
import { type Board, boardSteps, startingSteps } from '../menu/steps.ts';
import { EXIT } from '../terminal.ts';

export async function menu(): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError(
      'menu asks questions, so it needs a terminal. In a script, use the commands behind it: generate, show, encode and solve',
    );
  }
  const catalog = await loadCatalog();
  intro('encbench: from an instance to its solution, step by step');
  let board: Board | undefined;
  try {
    for (;;) {
      const steps = [...(board ? boardSteps(board) : []), ...startingSteps(catalog)];
      const step = await choose(board ? `${board.problem.name} ${board.input}` : 'Begin with an instance', [
        ...steps.map((each) => ({ label: each.label, value: each })),
        { label: 'Quit', value: undefined },
      ]);
      if (!step) break;
      board = (await step.take()) ?? board;
    }
    outro('Done.');
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    outro('Interrupted.');
    process.exitCode = EXIT.interrupted;
  }
}
