import { InputError } from '../../core/errors.ts';
import { quoted, requireDecoded } from '../../core/lines.ts';
import { range } from '../../core/lists.ts';
import { closestName, unknownName } from '../../core/suggest.ts';
import type { CalendarDate } from './puzzle.ts';

export const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

const WORDS = [...MONTHS.map((month) => month.toLowerCase()), 'today', 'all'];

/** Stands in when no year is given, so that 29 February exists. */
const LEAP_YEAR = 2000;

const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const NAME = String.raw`(?<name>[a-z]+)\.?`;
const YEAR = String.raw`(?:[-, ]+(?<year>\d{4}))?`;

/** A form without a day means the whole month. */
const FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d{1,2})(?:[-/.](?<day>\d{1,2}))?`,
  String.raw`(?<month>\d{1,2})-(?<day>\d{1,2})`,
  String.raw`(?<day>\d{1,2})\.(?<month>\d{1,2})\.(?<year>\d{4})?`,
  `${DAY}[-. ]*${NAME}${YEAR}`,
  `${NAME}(?:[- ]*${DAY})?${YEAR}`,
].map((form) => new RegExp(`^${form}$`));

/** Reads a date, a month, `today` or `all`. */
export function readDates(text: string, now: Date = new Date()): CalendarDate[] {
  requireDecoded(text);
  const words = text.toLowerCase().replace(/\s+/g, ' ');
  if (words === 'all') return range(12).flatMap((index) => datesIn(index + 1, LEAP_YEAR));
  if (words === 'today') return [{ month: now.getMonth() + 1, day: now.getDate() }];

  const parts = partsOf(words);
  if (!parts)
    throw new InputError(
      `${quoted(text)} is not a date; write 2026-09-14, 09-14, 14 Sep, today, september or all`,
    );
  const month = parts.name === undefined ? Number(parts.month) : monthNamed(parts.name);
  if (month < 1 || month > 12)
    throw new InputError(`${quoted(text)} is not a date: there is no month ${month}; 14 September is 09-14`);
  const dates = datesIn(month, Number(parts.year ?? LEAP_YEAR));
  if (parts.day === undefined) return dates;
  const date = dates[Number(parts.day) - 1];
  if (date) return [date];
  const whichMonth = [MONTHS[month - 1], parts.year].join(' ').trim();
  throw new InputError(`${quoted(text)} is not a date: ${whichMonth} has the days 1 to ${dates.length}`);
}

/** Also true for a near miss, so that it gets a message about dates and not about a missing file. */
export function looksLikeDates(text: string): boolean {
  if (/^\d+[-/.][\d/.-]+$/.test(text)) return true;
  const name = partsOf(text.toLowerCase())?.name;
  return name !== undefined && closestName(name, WORDS) !== undefined;
}

/** Such as `09-14`. */
export function writeDate({ month, day }: CalendarDate): string {
  return [month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

function partsOf(words: string): Partial<Record<'year' | 'month' | 'name' | 'day', string>> | undefined {
  return words.length > 40 ? undefined : FORMS.map((form) => form.exec(words)?.groups).find(Boolean);
}

function monthNamed(name: string): number {
  const index = MONTHS.findIndex((month) => name.length >= 3 && month.toLowerCase().startsWith(name));
  if (index >= 0) return index + 1;
  throw new InputError(unknownName('month', name, WORDS));
}

function datesIn(month: number, year: number): CalendarDate[] {
  // Day 0 of the next month is the last of this one.
  const days = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return range(days).map((index) => ({ month, day: index + 1 }));
}
