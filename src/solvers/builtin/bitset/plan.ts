import { wordsFor } from './bits.ts';
import { MAX_ITEMS } from './fixed-order.ts';
import type { Matrix } from './matrix.ts';
import { surveyFewestFirst, surveyFixedOrder } from './survey.ts';

/** The tables of a fixed order take 384 bytes for each option. */
const MAX_OPTIONS = 2 ** 16;

const FIRST_WIDTH = 32;
const MAX_WIDTH = 4096;

/** The share of the expected time that may go into finding a better order. */
const SURVEY_SHARE = 0.05;

/** How many times the expected cost of the other strategy a fixed order may use before it is given up. */
const PATIENCE = 4;

export interface FixedOrderPlan {
  readonly order: readonly number[];
  readonly budget: number;
}

/**
 * A fixed order of the items, if a survey of both search trees says that it is the quicker way to count.
 * Its nodes are far cheaper, but it may need far more. Costs are in units of one such node.
 */
export function planFixedOrder(matrix: Matrix): FixedOrderPlan | undefined {
  const { itemCount, primaryCount, optionCount } = matrix;
  if (primaryCount === 0 || itemCount > MAX_ITEMS || optionCount > MAX_OPTIONS) return undefined;
  const words = wordsFor(optionCount);
  // Rough measurements. They affect only speed, never an answer.
  const fewestFirstNode = 10 + words;
  const surveyNode = 30 + (primaryCount * words) / 30;
  const tables = 100 * (primaryCount + words);

  // That tree is the smaller one, so a narrower survey will do for it.
  const rivalCost = (width: number): number =>
    surveyFewestFirst(matrix, Math.ceil(width / 4)).nodes * fewestFirstNode;

  let width = FIRST_WIDTH;
  let rival = rivalCost(width);
  if (rival < tables) return undefined;
  let fixed = surveyFixedOrder(matrix, width);
  // A narrow survey misses much of a large tree, so a wider one may show that a still wider one will pay.
  while (fixed.visited > 0) {
    const affordable = (SURVEY_SHARE * Math.min(rival, fixed.nodes)) / (fixed.visited * surveyNode);
    const wider = Math.min(MAX_WIDTH, Math.floor(width * affordable));
    if (wider < 2 * width) break;
    width = wider;
    rival = rivalCost(width);
    fixed = surveyFixedOrder(matrix, width);
  }
  return tables + fixed.nodes < rival ? { order: fixed.order, budget: PATIENCE * rival } : undefined;
}
