import type { Analysis } from '../../analysis/analysis.ts';
import { type Attempt, solved } from '../../analysis/attempts.ts';
import { positive } from '../../analysis/metrics.ts';
import { formatDuration, someOf } from '../../analysis/wording.ts';
import { counted } from '../../core/lines.ts';
import { ascending } from '../../core/lists.ts';
import { axisTitle, logAxis } from './axes.ts';
import { type Chart, chartOf, FAINT, PLOT, plotted, thinned } from './chart.ts';
import { limitLayers } from './guides.ts';
import { type Look, lookOf } from './looks.ts';
import { contenderChannels, fadedUnlessPicked, PICK, tooltipOf } from './marks.ts';

const MOST_STEPS = 100;
const MOST_MARKERS = 7;
const VIRTUAL_BEST: Look = { name: 'virtual best', colour: FAINT, shape: 'M-1,-.3H1V.3H-1Z' };

/** For each contender, its solved instances from the quickest to the slowest. */
export function cactusChart({ manifest, contenders, ranking, virtualBest }: Analysis): Chart[] {
  const able = ranking.filter((standing) => standing.solved > 0).map(({ contender }) => contender);
  if (able.length === 0) return [];
  const curves = able.map((contender) => ({
    look: lookOf(contender, contenders),
    attempts: contender.attempts,
  }));
  const rows = curves.flatMap(({ look, attempts }, index) => stepsOf(look, attempts, index));
  const hasBest = able.filter(({ trusted }) => trusted).length > 1;
  const bestRows = hasBest ? stepsOf(VIRTUAL_BEST, virtualBest.attempts) : [];
  const { color, shape } = contenderChannels([
    ...curves.map(({ look }) => look).reverse(), // The best last, as its line is the lowest.

    ...(hasBest ? [VIRTUAL_BEST] : []),
  ]);

  const total = manifest.instances.length;
  const limitMs = ranking.some(({ timeouts }) => timeouts > 0) ? [manifest.config.limits.timeout_ms] : [];
  const times = [...rows, ...bestRows].map(({ ms }) => ms);
  const y = logAxis([...times, ...limitMs], axisTitle('total_ms'), PLOT.height);
  const position = {
    x: {
      field: 'solved',
      type: 'quantitative' as const,
      scale: { domain: [0, total * 1.02], nice: false },
      axis: { title: 'Instances solved', tickMinStep: 1, tickCount: Math.min(total, 6), format: ',d' },
    },
    y: { field: 'ms', ...y },
  };
  const idle = ranking.filter((standing) => standing.solved === 0).map(({ contender }) => contender.label);
  const notes = [
    `Each line sorts one contender's times on ${counted(total, 'instance')}. Lower and further right is better.`,
    ranking.some((standing) => standing.solved > MOST_STEPS) &&
      `A line is drawn through ${MOST_STEPS} evenly spaced ranks.`,
    idle.length > 0 && `Nothing was solved by ${someOf(idle)}.`,
  ];
  return [
    chartOf('cactus', 'Instances solved within a given time', notes, {
      ...PLOT,
      data: { values: rows },
      layer: [
        ...limitMs.flatMap((limit) => limitLayers(limit, y)),
        {
          data: { values: bestRows },
          mark: { type: 'line', strokeWidth: 5, opacity: 0.4, strokeCap: 'round', color: FAINT },
          encoding: position,
        },
        { params: [PICK], mark: 'line', encoding: { ...position, color, opacity: fadedUnlessPicked() } },
        {
          transform: [{ filter: 'datum.marked' }],
          mark: 'point',
          encoding: {
            ...position,
            color,
            shape,
            opacity: fadedUnlessPicked(),
            tooltip: tooltipOf('contender', 'solved', 'within'),
          },
        },
      ],
    }),
  ];
}

interface Step {
  readonly contender: string;
  readonly solved: number;
  readonly ms: number;
  readonly marked?: true;
  readonly within?: string;
}

/** `stagger` shifts the marks along the line, so that those of close lines do not hide each other. */
function stepsOf({ name }: Look, attempts: readonly (Attempt | undefined)[], stagger = 0): Step[] {
  const times = ascending(attempts.filter(solved).map((attempt) => attempt.time_ms));
  const steps = thinned([...times.keys()], MOST_STEPS);
  const stride = Math.ceil(steps.length / MOST_MARKERS);
  const marked = steps.filter((_, step) => (step + stagger) % stride === 0 || step === steps.length - 1);
  return steps.map((rank) => ({
    contender: name,
    solved: rank + 1,
    ms: plotted(positive('total_ms', times[rank]!)),
    ...(marked.includes(rank) && { marked: true, within: formatDuration(times[rank]!) }),
  }));
}
