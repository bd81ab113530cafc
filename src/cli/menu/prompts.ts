import { existsSync } from 'node:fs';
import { confirm, isCancel, select, text } from '@clack/prompts';

/** The user pressed Ctrl-C or Escape at a prompt. */
export class Cancelled extends Error {}

function answered<T>(answer: T): Exclude<T, symbol> {
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<T, symbol>;
}

export async function choose<T>(
  message: string,
  choices: readonly { label: string; value: T }[],
): Promise<T> {
  const options = choices.map(({ label }, index) => ({ label, value: index }));
  return choices[answered(await select({ message, options }))]!.value;
}

export async function ask(message: string, suggestion?: string): Promise<string> {
  const prompt = suggestion
    ? text({ message, placeholder: suggestion, defaultValue: suggestion })
    : text({ message, validate: (value) => (value?.trim() ? undefined : 'Please type something.') });
  return answered(await prompt).trim();
}

export async function askOutputFile(message: string, suggestion: string): Promise<string> {
  for (;;) {
    const path = await ask(message, suggestion);
    if (!existsSync(path) || answered(await confirm({ message: `Overwrite ${path}?`, initialValue: false })))
      return path;
  }
}
