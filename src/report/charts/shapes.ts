import { range } from '../../core/lists.ts';

type Corner = readonly [x: number, y: number];

/** Corners round the centre, clockwise from `degrees` past the top, at each of the radii in turn. */
function polygon(corners: number, degrees: number, ...radii: number[]): Corner[] {
  return range(corners).map((corner) => {
    const angle = (degrees / 180 + (2 * corner) / corners) * Math.PI;
    const radius = radii[corner % radii.length]!;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

function pathOf(corners: readonly Corner[]): string {
  return `M${corners.map((corner) => corner.map((at) => Number(at.toFixed(2)))).join('L')}Z`;
}

/** The hole is part of the path, wound the other way, so a legend draws it as it does any filled shape. */
function hollow(corners: number, degrees: number, outer: number, inner: number): string {
  return pathOf(polygon(corners, degrees, outer)) + pathOf(polygon(corners, degrees, inner).reverse());
}

const BUILT_IN = 'circle square triangle-up diamond triangle-down cross triangle-right triangle-left';

const PATHS: Readonly<Record<string, string>> = {
  'hollow-circle': hollow(16, 0, 1.25, 0.88),
  'hollow-square': hollow(4, 45, 1.6, 1.08),
  'hollow-triangle-up': hollow(3, 0, 1.7, 0.98),
  'hollow-diamond': hollow(4, 0, 1.5, 0.98),
  'hollow-triangle-down': hollow(3, 180, 1.7, 0.98),
  saltire: 'M-1.2,-.85L-.85,-1.2L1.2,.85L.85,1.2ZM.85,-1.2L1.2,-.85L-.85,1.2L-1.2,.85Z',
  star: pathOf(polygon(10, 0, 1.55, 0.6)),
  hourglass: 'M-1,-1.15H1L-1,1.15H1Z',
};

/** The names of marks that can be told apart without colour. */
export const SHAPES = [...BUILT_IN.split(' '), ...Object.keys(PATHS)];

/** A shape as Vega takes it. */
export function symbolOf(shape: string): string {
  return PATHS[shape] ?? shape;
}
