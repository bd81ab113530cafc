import { defineSolver } from '../../../contracts/solver.ts';
import { NO_COLOUR } from '../../../models/cover/model.ts';
import { type Address, EngineHost } from '../engine-host.ts';
import { reportFindings } from '../findings.ts';
import { type CoverExports, type Matrix, matrixOf, rowReader } from '../matrix.ts';
import { putLists } from '../packed-lists.ts';
import { seededOrder } from '../seeded-order.ts';
import { putSideRules, type SideRuleExports } from './side-rules.ts';

/** From assembly/main.ts. */
interface Exports extends CoverExports, SideRuleExports {
  start(itemCount: number, primaryCount: number, itemsOfRow: Address, colours: Address): void;
}

const host = new EngineHost<Exports>('dlx');

export const dlx = defineSolver({
  name: 'dlx',
  description: 'dancing links with colours and side rules, branching on the item with the fewest rows',
  model: 'cover',
  seeded: true,
  load: host.load,
  solve: (model, search, _options, context) =>
    host.using((engine) => {
      const matrix = matrixOf(model, seededOrder(context));
      const { itemCount, primaryCount, itemsOfRow } = matrix;
      engine.exports.start(
        itemCount,
        primaryCount,
        putLists(engine, itemsOfRow),
        engine.putInts(coloursOf(matrix)),
      );
      const readRemovals = model.rules && putSideRules(engine, matrix, model.rules);
      reportFindings(engine.exports, search, rowReader(engine, matrix));
      return { nodes: engine.exports.nodes(), removals: readRemovals?.() };
    }),
});

/** Runs parallel to `itemsOfRow.values`. */
function coloursOf({ rows, itemsOfRow }: Matrix): Int32Array {
  const all = new Int32Array(itemsOfRow.values.length).fill(NO_COLOUR);
  rows.forEach(({ colours }, row) => {
    if (colours) all.set(colours, itemsOfRow.start[row]);
  });
  return all;
}
