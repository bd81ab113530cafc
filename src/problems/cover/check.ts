import { type CoverModel, NO_COLOUR } from '../../models/cover/model.ts';

const UNUSED = -1;

/** The first rule that the chosen options break. */
export function checkCover(cover: CoverModel, chosen: readonly number[]): string | undefined {
  if (
    !Array.isArray(chosen) ||
    ![...chosen].every((option) => Number.isInteger(option) && option in cover.options)
  ) {
    return `the solution must be a list of indices into the ${cover.options.length} options`;
  }
  const clash = clashOf(cover, chosen);
  if (clash) return clash;
  const covered = new Set(chosen.flatMap((option) => cover.options[option]!.items));
  const bare = cover.items.find(({ primary }, item) => primary && !covered.has(item));
  return bare && `no option covers the primary item ${bare.name}`;
}

/** Why these options cannot all be chosen, if they cannot. */
export function clashOf({ items, options }: CoverModel, chosen: readonly number[]): string | undefined {
  const colourOf = new Int32Array(items.length).fill(UNUSED);
  for (const option of chosen) {
    const { items: uses, colours } = options[option]!;
    for (const [position, item] of uses.entries()) {
      const [earlier, colour] = [colourOf[item], colours?.[position] ?? NO_COLOUR];
      colourOf[item] = colour;
      if (earlier === UNUSED) continue;
      if (earlier === NO_COLOUR || colour === NO_COLOUR)
        return `the item ${items[item]!.name} is covered twice`;
      if (earlier !== colour) return `the item ${items[item]!.name} gets two colours`;
    }
  }
  return undefined;
}
