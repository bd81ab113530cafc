/** Files may hold whole numbers of any size. Models and records hold doubles, which are exact below 2^53. */
export function isExactSum(weights: readonly bigint[]): boolean {
  return magnitudeOf(weights) <= Number.MAX_SAFE_INTEGER;
}

/** Why a sum of these weights is refused, or nothing. `what` names them. */
export function whyInexact(weights: readonly bigint[], what: string): string | undefined {
  if (isExactSum(weights)) return undefined;
  return `${what} are too large: their sizes add up to ${magnitudeOf(weights)}, and integers are exact only below 2^53`;
}

function magnitudeOf(weights: readonly bigint[]): bigint {
  return weights.reduce((sum, weight) => sum + (weight < 0n ? -weight : weight), 0n);
}
