import { useMemo, useState } from 'preact/hooks';
import { distinct } from '../../../core/lists.ts';
import { printable } from '../../../core/markup.ts';
import type { Choices } from '../choices.ts';
import type { Content } from '../content.ts';
import type { Keepsake, PageData } from '../data.ts';
import { InstanceResults, Rerun } from './instance.tsx';

const MOST_LISTED = 500;
const ANY = '';

interface Props {
  readonly data: PageData;
  readonly content: Content;
  readonly choices: Choices;
  readonly choose: (change: Partial<Choices>) => void;
}

/** Everything here is drawn from the one chosen instance, so that no two parts can disagree. */
export function Instances({ data, content, choices, choose }: Props) {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState(ANY);
  const keepsakes = useMemo(
    () => new Map(data.keepsakes.map((one): [string, Keepsake] => [one.name, one])),
    [data],
  );
  const statuses = useMemo(
    () =>
      distinct(content.instances.flatMap(({ results }) => results.flatMap(([ended]) => ended ?? []))).sort(),
    [content],
  );
  const wanted = statuses.includes(status) ? status : ANY;
  const matches = content.instances.filter(
    ({ name, results }) =>
      name.toLowerCase().includes(search.trim().toLowerCase()) &&
      (wanted === ANY || results.some(([ended]) => ended === wanted)),
  );
  const named = (name: string | undefined) => matches.find((card) => card.name === name);
  const chosen = named(search.trim()) ?? named(choices.instance) ?? matches[0];
  const listed = distinct([...matches.slice(0, MOST_LISTED), ...(chosen ? [chosen] : [])]);
  const { label } =
    content.contenders.find((one) => one.label === choices.contender) ?? content.contenders[0]!;
  return (
    <div class="card explorer">
      <div class="picker">
        <input
          id="instance-search"
          type="search"
          autocomplete="off"
          placeholder="Find an instance"
          aria-label="Find an instance"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <select
          id="instance-status"
          autocomplete="off"
          aria-label="Status"
          value={wanted}
          onChange={({ currentTarget }) => setStatus(currentTarget.value)}
        >
          <option value={ANY}>Any status</option>
          {statuses.map((one) => (
            <option value={one}>Some contender: {one}</option>
          ))}
        </select>
        <select
          id="instance-list"
          size={10}
          autocomplete="off"
          aria-label="Instance"
          value={chosen?.name}
          onChange={({ currentTarget }) => choose({ instance: currentTarget.value })}
        >
          {listed.map(({ name }) => (
            <option key={name} value={name}>
              {printable(name)}
            </option>
          ))}
        </select>
        {listed.length < matches.length && (
          <p class="note">
            {listed.length} of {matches.length} are listed; type to narrow.
          </p>
        )}
      </div>
      {chosen ? (
        <div class="chosen">
          <h3 id="instance-name">
            {printable(chosen.name)}, {chosen.facts}
          </h3>
          <Drawing text={keepsakes.get(chosen.name)?.drawing} />
          <Rerun folders={data.folders} holdings={keepsakes.get(chosen.name)?.holdings ?? []} label={label} />
          <InstanceResults
            {...{ content, label }}
            card={chosen}
            pick={(contender) => choose({ instance: chosen.name, contender })}
          />
        </div>
      ) : (
        <p class="note">No instance here fits.</p>
      )}
    </div>
  );
}

/** The style sheet shrinks it until its longest line fits. */
function Drawing({ text }: { text: string | undefined }) {
  if (!text) return <p class="note">The result folder has no drawing of this instance.</p>;
  const columns = text.split('\n').reduce((most, line) => Math.max(most, line.length), 0);
  return (
    <pre id="instance-drawing" style={{ '--columns': String(columns) }}>
      {text}
    </pre>
  );
}
