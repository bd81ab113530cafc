import { InputError } from '../../core/errors.ts';
import type { View } from '../../results/manifest.ts';

/** Where a setting stands in a view, such as `['where', 'family']`. */
export type ViewPath = readonly [keyof View, ...string[]];

/** A view asks for something that the results do not have. A saved view can turn the path into a line. */
export class ViewMistake extends InputError {
  readonly path: ViewPath;

  constructor(path: ViewPath, reason: string) {
    super(`${path[0]}: ${reason}`);
    this.path = path;
  }
}
