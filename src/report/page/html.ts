import { escapeMarkup, printable } from '../../core/markup.ts';

/** Markup that is safe as it stands. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | readonly Content[];

/** A template in which every string is escaped, so that forgetting to is not possible. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(String.raw({ raw: parts }, ...contents.map(markupOf)));
}

function markupOf(content: Content): string {
  if (content === false) return '';
  if (content instanceof Html) return content.markup;
  return typeof content === 'object'
    ? content.map(markupOf).join('')
    : escapeMarkup(printable(String(content)));
}

/** A script that calls a function with this data. The function must use nothing from outside itself. */
export function scriptCalling<Data extends unknown[]>(run: (...data: Data) => unknown, ...data: Data): Html {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return new Html(`<script>(${run})(...${json});</script>`);
}
