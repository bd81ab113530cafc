const LEAST_CONFLICTS_BETWEEN = 50;
const RECENT_WINDOW = 32;
const LONG_WINDOW = 8192;
const MARGIN = 1.1;

/**
 * Restarts when the clauses learnt lately have a higher glue than usual, which suggests that the search
 * is stuck. Both are moving averages (Biere and Fröhlich, "Evaluating CDCL Restart Schemes", 2015).
 */
export class RestartSchedule {
  private recentGlue: f64 = 0;
  private usualGlue: f64 = 0;
  private conflicts: f64 = 0;
  private lastRestart: f64 = 0;

  /** Takes the glue of the clause just learnt. */
  isDueAfter(glue: f64): bool {
    const conflicts = ++this.conflicts;
    this.recentGlue += (glue - this.recentGlue) / min<f64>(conflicts, RECENT_WINDOW);
    this.usualGlue += (glue - this.usualGlue) / min<f64>(conflicts, LONG_WINDOW);
    if (conflicts < this.lastRestart + LEAST_CONFLICTS_BETWEEN) return false;
    if (this.recentGlue < MARGIN * this.usualGlue) return false;
    this.lastRestart = conflicts;
    return true;
  }
}
