/** Styles of text in a terminal, as the parameters of an ANSI escape sequence. */
export const DIM = '2';
export const BOLD_CYAN = '1;36';

export function styled(text: string, style: string, colour: boolean): string {
  return colour ? `\u001b[${style}m${text}\u001b[0m` : text;
}
