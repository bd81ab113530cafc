// These functions run in the browser. The page holds their source, so each must stand on its own.
import type { TopLevelSpec } from 'vega-lite';
import type { Explorer } from './explorer.ts';

declare const vegaEmbed: typeof import('vega-embed').default;

/** Draws the charts one at a time, so that the page answers in between. */
export async function drawCharts(charts: readonly { name: string; spec: TopLevelSpec }[]): Promise<void> {
  for (const { name, spec } of charts) {
    const { view } = await vegaEmbed(document.getElementById(`chart-${name}`)!, spec, {
      renderer: 'svg',
      actions: { export: true, source: false, compiled: false, editor: false },
      downloadFileName: name,
      scaleFactor: 2,
    });
    view.addEventListener('click', (_event, item) => {
      const instance = item?.datum?.instance;
      if (instance !== undefined) document.dispatchEvent(new CustomEvent('instance', { detail: instance }));
    });
    await new Promise((resume) => setTimeout(resume));
  }
}

/** A click on a heading sorts by its column, and another reverses that. Cells without a value stay last. */
export function makeTablesSortable(): void {
  const byText = new Intl.Collator('en', { numeric: true }).compare;
  for (const button of document.querySelectorAll('th button')) {
    button.addEventListener('click', () => {
      const heading = button.closest('th')!;
      const body = heading.closest('table')!.tBodies[0]!;
      const sign = heading.ariaSort === 'ascending' ? -1 : 1;
      for (const other of heading.parentElement!.children) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
      const numeric = heading.classList.contains('number');
      const sorted = [...body.rows].sort((one, other) => {
        const [a, b] = [one.cells[heading.cellIndex]!, other.cells[heading.cellIndex]!];
        if (!numeric) return sign * byText(a.textContent, b.textContent);
        if (!a.dataset.value || !b.dataset.value) return Number(!a.dataset.value) - Number(!b.dataset.value);
        return sign * (Number(a.dataset.value) - Number(b.dataset.value));
      });
      body.append(...sorted);
    });
  }
}

/** Shows the chosen instance: its drawing, how each contender did, and the command for the chosen one. */
export function exploreInstances({ instances, contenders, shuffleWords }: Explorer): void {
  const MOST_LISTED = 500;
  const search = document.querySelector<HTMLInputElement>('#instance-search')!;
  const list = document.querySelector<HTMLSelectElement>('#instance-list')!;
  const shuffle = document.querySelector<HTMLSelectElement>('#instance-shuffle');
  const rows = [...document.querySelectorAll<HTMLTableRowElement>('#instance-runs tbody tr')];
  const radios = rows.map((row) => row.querySelector('input')!);
  const show = (id: string, text: string): void => {
    const element = document.getElementById(id)!;
    element.textContent = text;
    element.hidden = text === '';
  };

  const showCommand = (): void => {
    const { input } = instances[Number(list.value)]!;
    const { before, after } = contenders[radios.findIndex((radio) => radio.checked)]!;
    const words = [before, input, after, shuffleWords[shuffle?.selectedIndex ?? 0]];
    show('instance-command', input === undefined ? '' : words.join(' ').trimEnd());
    document.getElementById('instance-rerun')!.hidden = input === undefined;
  };

  const showInstance = (): void => {
    if (list.value === '') return;
    const { name, size, drawing, results } = instances[Number(list.value)]!;
    show('instance-name', `${name}, size ${size}`);
    show('instance-drawing', drawing ?? '');
    rows.forEach((row, index) => {
      const [status = 'not run', ...cells] = results[index]!;
      row.dataset.status = status;
      [...row.cells].slice(1).forEach((cell, column) => {
        cell.textContent = [status, ...cells][column] ?? '';
      });
    });
    showCommand();
  };

  const fillList = (chosen?: string): void => {
    const wanted = search.value.trim().toLowerCase();
    const matches = [...instances.keys()].filter((index) =>
      instances[index]!.name.toLowerCase().includes(wanted),
    );
    const exact = matches.find((index) => instances[index]!.name === chosen);
    const listed = new Set([...matches.slice(0, MOST_LISTED), ...(exact === undefined ? [] : [exact])]);
    list.replaceChildren(...[...listed].map((index) => new Option(instances[index]!.name, String(index))));
    list.value = String(exact ?? matches[0]);
    const cutShort =
      listed.size < matches.length && `${listed.size} of ${matches.length} listed; type to narrow.`;
    show('instance-count', matches.length === 0 ? 'No instance here has such a name.' : cutShort || '');
    showInstance();
  };

  search.addEventListener('input', () => fillList(search.value.trim()));
  list.addEventListener('change', showInstance);
  for (const control of [...radios, shuffle]) control?.addEventListener('change', showCommand);
  document.getElementById('instance-copy')!.addEventListener('click', () => {
    const command = document.getElementById('instance-command')!;
    getSelection()?.selectAllChildren(command);
    navigator.clipboard?.writeText(command.textContent).catch(() => {}); // If refused, it is still selected.
  });
  document.addEventListener('instance', (event) => {
    const name = (event as CustomEvent<string>).detail;
    search.value = instances.some((instance) => instance.name === name) ? '' : name;
    fillList(name);
    document.getElementById('instances')!.scrollIntoView();
  });
  fillList();
}
