const UNIT = 100;

/** Says when to restart: after a number of conflicts that follows Luby's sequence 1, 1, 2, 1, 1, 2, 4, ... */
export class RestartSchedule {
  #left = UNIT;
  #run = 1;
  #luby = 1;

  isDueAfter(_glue: number): boolean {
    if (--this.#left > 0) return false;
    if ((this.#run & -this.#run) === this.#luby) {
      this.#run++;
      this.#luby = 1;
    } else {
      this.#luby *= 2;
    }
    this.#left = UNIT * this.#luby;
    return true;
  }
}
