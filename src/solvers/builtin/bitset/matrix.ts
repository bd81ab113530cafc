import { range } from '../../../core/lists.ts';
import type { CoverModel } from '../../../models/cover/model.ts';
import { type PackedLists, packLists } from '../packed-lists.ts';

/** A cover without colours or side rules, renumbered so that the primary items come first. */
export interface Matrix {
  readonly itemCount: number;
  readonly primaryCount: number;
  readonly optionCount: number;
  readonly itemsOfOption: PackedLists;
}

export function matrixOf({ items, options }: CoverModel): Matrix {
  const primaryCount = items.filter((item) => item.primary).length;
  let nextPrimary = 0;
  let nextSecondary = primaryCount;
  const numbers = range(items.length).map((item) => (items[item]!.primary ? nextPrimary++ : nextSecondary++));
  const itemsOfOption = packLists(options.length, (add) => {
    for (let option = 0; option < options.length; option++) {
      for (const item of options[option]!.items) add(option, numbers[item]!);
    }
  });
  return { itemCount: items.length, primaryCount, optionCount: options.length, itemsOfOption };
}
