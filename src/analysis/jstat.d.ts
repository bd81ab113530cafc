/** What we use of a library without types of its own. */
declare module 'jstat' {
  const jStat: {
    readonly studentt: { inv(probability: number, degreesOfFreedom: number): number };
    readonly normal: {
      pdf(x: number, mean: number, deviation: number): number;
      cdf(x: number, mean: number, deviation: number): number;
    };
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    inv(matrix: number[][]): number[][];
  };
  export default jStat;
}
