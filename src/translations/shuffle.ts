import { Unsupported } from '../core/errors.ts';
import { ascending, range } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import { CnfBuilder } from '../models/cnf/builder.ts';
import { type CnfModel, clausesOf } from '../models/cnf/model.ts';
import type { CoverModel } from '../models/cover/model.ts';
import type { CpModel, Sum } from '../models/cp/model.ts';
import type { Model, ModelSolution } from '../models/model.ts';
import type { SingleLoop } from '../models/single-loop.ts';
import type { Literal, Variables } from '../models/variables.ts';
import type { Translation } from './translate.ts';

/** The same model in another order, which shows how much of a result is owed to the order alone. */
export function shuffleModel(model: Model, random: Random): Translation {
  if (model.kind === 'cover') return shuffleCover(model, random);
  if (model.kind === 'int') throw new Unsupported('an integer model cannot be shuffled');
  const renaming = new Renaming(model, random);
  return {
    model: model.kind === 'cnf' ? shuffleCnf(model, renaming, random) : shuffleCp(model, renaming, random),
    restore: (solution) => renaming.restore(solution),
  };
}

/** A random permutation of the variables. */
class Renaming {
  readonly variables: Variables;
  readonly #renamed: readonly number[];

  constructor({ variables, decisions }: Variables, random: Random) {
    this.#renamed = [0, ...random.shuffled(range(variables).map((index) => index + 1))];
    this.variables = { variables, decisions: ascending(this.literals(decisions)), names: [] };
  }

  literal(literal: Literal): Literal {
    return Math.sign(literal) * this.#renamed[Math.abs(literal)]!;
  }

  literals(literals: readonly Literal[]): Literal[] {
    return literals.map((literal) => this.literal(literal));
  }

  loop<Loop extends SingleLoop>(loop: Loop): Loop {
    return { ...loop, edges: loop.edges.map((edge) => ({ ...edge, literal: this.literal(edge.literal) })) };
  }

  restore(solution: ModelSolution): ModelSolution {
    return Uint8Array.from(this.#renamed, (variable) => solution[variable]!);
  }
}

function shuffleCnf(model: CnfModel, renaming: Renaming, random: Random): CnfModel {
  const cnf = new CnfBuilder(renaming.variables);
  for (const clause of random.shuffled(clausesOf(model)))
    cnf.clause(random.shuffled(renaming.literals(clause)));
  const loop = model.loop && {
    ...renaming.loop(model.loop),
    mustTouch: model.loop.mustTouch.map((edges) => renaming.literals(edges)),
  };
  return { ...model, ...cnf.build(), loop };
}

function shuffleCp(model: CpModel, renaming: Renaming, random: Random): CpModel {
  const sums = random.shuffled(model.sums).map(({ literals, weights, allowed, family }): Sum => {
    const order = random.shuffled(literals.keys());
    return {
      literals: renaming.literals(reordered(literals, order)),
      weights: weights && reordered(weights, order),
      allowed,
      family,
    };
  });
  return { kind: 'cp', ...renaming.variables, sums, loop: model.loop && renaming.loop(model.loop) };
}

function shuffleCover(model: CoverModel, random: Random): Translation {
  const itemOrder = random.shuffled(model.items.keys());
  const optionOrder = random.shuffled(model.options.keys());
  const newPosition = new Int32Array(itemOrder.length);
  for (const [position, item] of itemOrder.entries()) newPosition[item] = position;
  const options = reordered(model.options, optionOrder).map((option) => ({
    ...option,
    items: option.items.map((item) => newPosition[item]!),
  }));
  return {
    model: { ...model, items: reordered(model.items, itemOrder), options },
    restore: (solution) => reordered(optionOrder, [...solution]),
  };
}

function reordered<T>(values: readonly T[], order: readonly number[]): T[] {
  return order.map((position) => values[position]!);
}
