import type { Analysis } from '../../analysis/analysis.ts';
import { type Attempt, decisiveRun, measure, solved, tried } from '../../analysis/attempts.ts';
import { formatCount, formatDuration } from '../../analysis/wording.ts';
import { counted } from '../../core/lines.ts';
import { range } from '../../core/lists.ts';
import { printable } from '../../core/markup.ts';
import { shellCommand } from '../../core/shell.ts';
import { isFault } from '../../results/record.ts';
import type { StoredInstance } from '../../results/results.ts';
import { shortened } from '../tables.ts';
import { exploreInstances } from './browser.ts';
import { type Html, html, scriptCalling } from './html.ts';
import { contenderName } from './parts.ts';
import { type Rerun, rerunOf, shuffleWordsOf } from './rerun.ts';

/** How many characters of the page the instances may take. */
const BUDGET = 4_000_000;
const LONGEST_DRAWING = 40_000;

interface ExploredInstance {
  readonly name: string;
  readonly size: number;
  /** Quoted for the shell. Like the drawing, it is missing if the folder does not store the instance. */
  readonly input: string | undefined;
  readonly drawing: string | undefined;
  /** For each contender its status, time, nodes and remark; nothing if it has not run. */
  readonly results: readonly (readonly string[])[];
}

export interface Explorer {
  readonly instances: readonly ExploredInstance[];
  readonly contenders: readonly Rerun[];
  /** By shuffle, from 0. */
  readonly shuffleWords: readonly string[];
}

/** The part of the page where a reader picks an instance. */
export function explorerSection(analysis: Analysis, stored: readonly StoredInstance[]): Html | false {
  const { manifest, ranking } = analysis;
  const { config } = manifest;
  const instances = exploredInstances(analysis, stored);
  if (instances.length === 0 || ranking.length === 0) return false;
  const shuffles = range(config.shuffles + 1);
  const explorer: Explorer = {
    instances,
    contenders: ranking.map(({ contender }) => rerunOf(contender, config)),
    shuffleWords: shuffles.map((shuffle) => shuffleWordsOf(shuffle, config)),
  };
  const rows = ranking.map(
    ({ contender }, index) => html`<tr>
      <td><label><input type="radio" name="contender" ${index === 0 && 'checked'}>${contenderName(contender, analysis)}</label></td>
      <td class="status"></td><td class="number"></td><td class="number"></td><td class="remark"></td></tr>`,
  );
  const shufflePicker =
    config.shuffles > 0 &&
    html`<select id="instance-shuffle" aria-label="Shuffle">${shuffles.map(
      (shuffle) => html`<option>${shuffle === 0 ? 'as encoded' : `shuffle ${shuffle}`}</option>`,
    )}</select>`;
  const omissions = [
    instances.length < manifest.instances.length &&
      `To stay quick, this page holds ${formatCount(instances.length)} of the ${formatCount(manifest.instances.length)} instances: those with failures, then the slowest. runs.csv has them all. `,
    stored.length === 0 && 'This folder does not store its instances, so there are no drawings or commands.',
  ];
  return html`
    <p class="note">Choose an instance here, or click its mark in a scatter plot. ${omissions}</p>
    <div class="card explorer">
      <div class="picker">
        <input id="instance-search" type="search" placeholder="Find an instance" aria-label="Find an instance">
        <select id="instance-list" size="12" aria-label="Instance"></select>
        <p id="instance-count" class="note"></p>
      </div>
      <div class="chosen">
        <h3 id="instance-name"></h3>
        <pre id="instance-drawing"></pre>
        <div id="instance-rerun">
          <p class="note">To rerun it with the contender chosen below, inside this folder: ${shufflePicker} <button id="instance-copy" type="button">Copy</button></p>
          <pre id="instance-command"></pre>
        </div>
        <div class="scroll"><table id="instance-runs">
          <thead><tr><th>Contender</th><th>Status</th><th class="number">Time</th><th class="number">Nodes</th><th>Result</th></tr></thead>
          <tbody>${rows}</tbody>
        </table></div>
      </div>
    </div>
    ${scriptCalling(exploreInstances, explorer)}`;
}

/** As many as fit the budget, chosen by how much they ask for a look, and then in their own order. */
function exploredInstances(
  { manifest, ranking }: Analysis,
  stored: readonly StoredInstance[],
): ExploredInstance[] {
  const byName = new Map(stored.map((instance) => [instance.name, instance]));
  const limitMs = manifest.config.limits.timeout_ms;
  const attemptsAt = (position: number): (Attempt | undefined)[] =>
    ranking.map(({ contender }) => contender.attempts[position]);
  const interest = manifest.instances.map((_, position) =>
    Math.max(0, ...attemptsAt(position).map((attempt) => interestOf(attempt, limitMs))),
  );

  const kept = new Map<number, ExploredInstance>();
  let spent = 0;
  for (const position of range(interest.length).sort((a, b) => interest[b]! - interest[a]!)) {
    const { name, size } = manifest.instances[position]!;
    const source = byName.get(name);
    const instance = {
      name: printable(name),
      size,
      input: source && shellCommand([source.input]),
      drawing:
        source && (source.drawing.length > LONGEST_DRAWING ? 'Too large to draw here.' : source.drawing),
      results: attemptsAt(position).map((attempt) => (attempt ? resultOf(attempt, limitMs) : [])),
    };
    spent += JSON.stringify(instance).length;
    if (spent > BUDGET) break;
    kept.set(position, instance);
  }
  return [...kept].sort(([a], [b]) => a - b).map(([, instance]) => instance);
}

function interestOf(attempt: Attempt | undefined, limitMs: number): number {
  if (!tried(attempt)) return 0;
  return isFault(attempt) ? 2 * limitMs : attempt.time_ms;
}

function resultOf(attempt: Attempt, limitMs: number): string[] {
  const { shuffle, message, solutions } = decisiveRun(attempt);
  const { status } = attempt;
  if (!solved(attempt)) {
    return [
      status,
      '',
      '',
      printable(`${shuffle > 0 ? `Shuffle ${shuffle}: ` : ''}${shortened(message ?? '')}`),
    ];
  }
  const nodes = measure(attempt.runs, 'nodes', limitMs);
  return [
    status,
    formatDuration(attempt.time_ms),
    nodes === null ? '' : formatCount(nodes),
    solutions === null ? '' : counted(solutions, 'solution'),
  ];
}
