/** Loading execa is a large part of a worker's start, and most workers launch nothing. */
export async function loadExeca(): Promise<typeof import('execa').execa> {
  return (await import('execa')).execa;
}

/** Runs a program whose time is of no interest, and gives what it printed, whether it fails or not. */
export async function consult(
  program: string,
  args: readonly string[],
): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  const execa = await loadExeca();
  const { failed, stdout = '', stderr = '' } = await execa(program, args, { reject: false, stdin: 'ignore' });
  return { failed, stdout, stderr };
}
