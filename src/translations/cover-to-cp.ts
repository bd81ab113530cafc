import { distinct, groupBy, range } from '../core/lists.ts';
import { type CoverModel, NO_COLOUR, type SideRules } from '../models/cover/model.ts';
import { CpBuilder } from '../models/cp/builder.ts';
import type { CpModel } from '../models/cp/model.ts';
import type { Assignment, Literal } from '../models/variables.ts';

/** An option's variable, and the colour that the option gives to some item. */
interface Use {
  readonly chosen: Literal;
  readonly colour: number;
}

/** The features keep their numbers, so the side rules carry over as they are. The options follow them. */
export function coverToCp(model: CoverModel): CpModel {
  const { rules } = model;
  const cp = new CpBuilder(rules && { variables: rules.variables, names: rules.names, decisions: [] });
  const uses = model.items.map((): Use[] => []);
  const variables = model.options.map((option, index) => {
    const chosen = cp.variable(option.name ?? `option ${index + 1}`);
    for (const [position, item] of option.items.entries()) {
      uses[item]!.push({ chosen, colour: option.colours?.[position] ?? NO_COLOUR });
    }
    return chosen;
  });

  for (const [item, { primary }] of model.items.entries()) {
    if (primary) cp.exactly(chosenOf(uses[item]!), 1);
    else cp.atMost(rivalsFor(cp, uses[item]!), 1);
  }
  if (rules) defineFeatures(cp, model, rules, variables);

  const built = cp.build();
  return { ...built, sums: [...built.sums, ...(rules?.sums ?? [])], loop: rules?.loop };
}

export function chosenOptions(model: CoverModel, assignment: Assignment): number[] {
  const first = (model.rules?.variables ?? 0) + 1;
  return range(model.options.length).filter((option) => assignment[first + option] === 1);
}

/** If every option of a primary item makes some feature true, then one of those features is true. */
export function impliedFeatureClauses(model: CoverModel): Literal[][] {
  if (!model.rules?.loop) return [];
  const clauses = model.items.map(({ primary }): Literal[] | undefined => (primary ? [] : undefined));
  for (const { items, sets } of model.options) {
    const madeTrue = sets.filter((literal) => literal > 0);
    for (const item of items) {
      if (madeTrue.length === 0) clauses[item] = undefined;
      else clauses[item]?.push(...madeTrue);
    }
  }
  return clauses.filter((clause) => clause !== undefined).map(distinct);
}

function chosenOf(uses: readonly Use[]): Literal[] {
  return uses.map((use) => use.chosen);
}

/** Each uncoloured use of a secondary item excludes all others. The uses of one colour stand together. */
function rivalsFor(cp: CpBuilder, uses: readonly Use[]): Literal[] {
  return [...groupBy(uses, (use) => use.colour)].flatMap(([colour, group]) => {
    if (colour === NO_COLOUR) return chosenOf(group);
    const painted = cp.auxiliary();
    for (const { chosen } of group) cp.clause([-chosen, painted]);
    cp.clause([-painted, ...chosenOf(group)]);
    return [painted];
  });
}

function defineFeatures(
  cp: CpBuilder,
  model: CoverModel,
  rules: SideRules,
  variables: readonly number[],
): void {
  const setters = new Map(range(rules.variables).map((index): [number, Literal[]] => [index + 1, []]));
  for (const [option, { sets }] of model.options.entries()) {
    for (const literal of sets) {
      cp.clause([-variables[option]!, literal]);
      setters.get(literal)?.push(variables[option]!);
    }
  }
  for (const { feature, xor } of rules.derived) {
    cp.sumIn([feature, ...xor], [0, 2]);
    setters.delete(feature);
  }
  for (const [feature, options] of setters) cp.clause([-feature, ...options]);
}
