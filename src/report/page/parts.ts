import type { Analysis } from '../../analysis/analysis.ts';
import type { Contender } from '../../analysis/attempts.ts';
import { shortNames } from '../../analysis/sentences.ts';
import { type Finding, type PairVerdicts, winnerOf } from '../../analysis/verdicts.ts';
import { formatNumber } from '../../analysis/wording.ts';
import { printable } from '../../core/markup.ts';
import { lookOf } from '../charts/looks.ts';
import { leadOf, sentencesOf } from '../prose.ts';
import { type Cell, type Table, textOf } from '../table.ts';
import { nameOf, verdictTable } from '../tables.ts';
import { type Html, html } from './html.ts';

/** A contender's name beside its mark from the charts. */
export function contenderName(contender: Contender, { contenders }: Analysis): Html {
  const { colour, shape } = lookOf(contender, contenders);
  return html`<i class="swatch ${shape}" style="background:${colour}"></i>${nameOf(contender)}`;
}

/** A table whose rows make sense in any order gets headings that sort it. */
function tableHtml({ columns, rows }: Table, analysis: Analysis, { sortable = true } = {}): Html {
  const byName = new Map(analysis.contenders.map((contender) => [nameOf(contender), contender]));
  const kind = (column: number): Html | false => columns[column]!.numeric && html` class="number"`;
  const cellHtml = (cell: Cell, column: number): Html => {
    if (typeof cell !== 'string')
      return html`<td class="number" data-value="${cell.value ?? ''}">${cell.text}</td>`;
    const contender = columns[column]!.title === 'Contender' && byName.get(cell);
    return html`<td${kind(column)}>${contender ? contenderName(contender, analysis) : textOf(cell)}</td>`;
  };
  const headings = columns.map(
    ({ title }, column) =>
      html`<th${kind(column)}>${sortable ? html`<button type="button">${title}</button>` : title}</th>`,
  );
  return html`<div class="scroll"><table>
    <thead><tr>${headings}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cellHtml)}</tr>\n`)}</tbody>
  </table></div>`;
}

export function tableCard(table: Table, analysis: Analysis, { titled = true } = {}): Html | false {
  return (
    table.rows.length > 0 &&
    html`<div class="card">
      ${titled && html`<h3>${table.title}</h3>`}
      ${tableHtml(table, analysis)}
      ${table.note !== '' && html`<p class="note">${table.note}</p>`}
    </div>`
  );
}

/** A question with its sentences, and the numbers behind them folded away. */
export function findingCard(finding: Finding, analysis: Analysis): Html {
  const { title, verdicts } = finding;
  const lead = leadOf(finding);
  const bySize = verdicts.some((pair) => pair.bySize.length > 0);
  const numbers = verdictTable(finding, { bySize });
  const answers = html`<ul class="verdicts">${verdicts.map((pair) => verdictItem(pair, analysis))}</ul>
    <details>
      <summary>${bySize ? 'The numbers, size by size' : 'The numbers'}</summary>
      ${tableHtml(numbers, analysis, { sortable: !bySize })}
      <p class="note">${numbers.note}</p>
    </details>`;
  return html`<div class="card">
    <h3>${title}</h3>
    ${lead !== '' && html`<p class="lead">${lead}</p>`}
    ${verdicts.length > 0 && answers}
  </div>`;
}

function verdictItem(pair: PairVerdicts, { manifest }: Analysis): Html {
  const { claim, caveats } = sentencesOf(pair, manifest);
  const { decision, ratio } = pair.overall;
  const winner = winnerOf(pair.overall);
  const badge = winner ? `${formatNumber(Math.max(ratio!, 1 / ratio!))}×` : decision;
  const sentence = winner ? withBold(claim, printable(`${shortNames(pair.overall)[winner]} beats`)) : claim;
  return html`<li>
    <span class="badge ${decision}">${badge}</span>
    <span>${sentence}${caveats !== '' && html` <small>${caveats}</small>`}</span>
  </li>`;
}

function withBold(text: string, phrase: string): Html {
  const [before, ...after] = text.split(phrase);
  return html`${before!}${after.map((rest) => html`<b>${phrase}</b>${rest}`)}`;
}
