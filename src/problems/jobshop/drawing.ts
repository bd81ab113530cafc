import type { Picture } from '../../contracts/problem.ts';
import { counted } from '../../core/lines.ts';
import { range } from '../../core/lists.ts';
import { excerpt } from '../excerpt.ts';
import { boxShape, figure, label, pixels } from '../optimisation/figure.ts';
import { raster } from '../optimisation/raster.ts';
import { FAINT, stroked } from '../svg.ts';
import { stagesOf } from './bounds.ts';
import { makespanOf, type Schedule, type Shop, scheduled } from './shop.ts';

const MAX_COLUMNS = 72;
const CHART = { left: 44, top: 10, width: 560, row: 24, bar: 18 };

/** A Gantt chart: time runs to the right, and each machine's line shows the job that it works on. */
export function drawShop(
  shop: Shop,
  schedule: Schedule | undefined,
  { colour }: { readonly colour: boolean },
): string {
  if (!schedule) {
    const lines = shop.jobs.map(
      (job, index) =>
        `job ${index + 1}: ${job.map(({ machine, duration }) => `M${machine} for ${duration}`).join(', ')}`,
    );
    return [captionOf(shop, schedule), ...excerpt(lines, lines.length, 'job')].join('\n');
  }
  const makespan = makespanOf(shop, schedule);
  const unit = Math.max(1, Math.ceil(makespan / MAX_COLUMNS));
  const boxes = scheduled(shop, schedule).map(({ start, duration, machine, job }) => {
    return { x: start / unit, y: machine, width: duration / unit, height: 1, group: job };
  });
  const digits = String(shop.machines - 1).length;
  const lines = raster(boxes, Math.round(makespan / unit), shop.machines, colour).map(
    (line, machine) => `M${String(machine).padEnd(digits)} |${line}|`,
  );
  return [captionOf(shop, schedule) + (unit > 1 ? `; a column is ${unit} units of time` : ''), ...lines].join(
    '\n',
  );
}

/** A Gantt chart with a line for each machine. Without a schedule, each job has a line, as if it never waited. */
export function pictureShop(shop: Shop, schedule: Schedule | undefined): Picture {
  const times = schedule ?? shop.jobs.map((job) => stagesOf(job).map(({ before }) => before));
  const names = schedule
    ? range(shop.machines).map((machine) => `M${machine}`)
    : shop.jobs.map((_, job) => `J${job + 1}`);
  const span = Math.max(1, makespanOf(shop, times));
  const xOf = (time: number): number => CHART.left + (CHART.width * time) / span;
  const yOf = (line: number): number => CHART.top + CHART.row * line;
  const bottom = yOf(names.length);
  const axis = ticksUpTo(span).map(
    (time) =>
      stroked(`M${pixels(xOf(time))} ${CHART.top - 4}V${bottom}`, FAINT, 0.6) +
      label(xOf(time), bottom + 9, time),
  );
  const bars = scheduled(shop, times).map(({ start, end, machine, job }) => {
    const box = {
      x: xOf(start),
      y: yOf(schedule ? machine : job),
      width: xOf(end) - xOf(start),
      height: CHART.bar,
      group: job,
    };
    return boxShape(box, schedule ? job + 1 : `M${machine}`);
  });
  const heads = names.map((name, line) => label(CHART.left / 2, yOf(line) + CHART.bar / 2, name));
  return figure(
    CHART.width + 1.5 * CHART.left,
    bottom + 18,
    [...axis, ...bars, ...heads],
    captionOf(shop, schedule),
  );
}

/** At most eleven round numbers. */
function ticksUpTo(span: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span)) - 1);
  const step = power * [1, 2, 5, 10].find((factor) => span <= 10 * factor * power)!;
  return range(Math.floor(span / step) + 1).map((index) => index * step);
}

function captionOf(shop: Shop, schedule: Schedule | undefined): string {
  const size = `${counted(shop.jobs.length, 'job')} on ${counted(shop.machines, 'machine')}`;
  return schedule ? `${size}, makespan ${makespanOf(shop, schedule)}` : size;
}
