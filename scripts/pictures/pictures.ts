import { integersPicture } from './integers.ts';
import { svgFile } from './shapes.ts';
import { slitherlinkPictures } from './slitherlink.ts';

export const FOLDER = 'docs/pictures';

/** The pictures of the manual by file name, drawn from the models that the encodings really build. */
export function pictures(): Record<string, string> {
  const shapes = { ...slitherlinkPictures(), integers: integersPicture() };
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [`${name}.svg`, svgFile(shape)]));
}
