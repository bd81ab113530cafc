import * as fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { workspace } from '../testing/cli.ts';
import { lockFolder } from './lock.ts';

vi.mock('node:fs', { spy: true });

function withStaleLocks(...names) {
  const space = workspace(Object.fromEntries(names.map((name) => [name, { machine: 'another', pid: 1 }])));
  for (const name of names) fs.utimesSync(space.path(name), 0, 0);
  return space;
}

test.each([1, 2, 3, 4, 5])(
  'of two that find a lock stale only one takes it, if one waits at its write %i',
  async (step) => {
    const { writeFileSync, rmSync } = await vi.importActual('node:fs');
    const { root } = withStaleLocks('.lock');
    const releases = [];
    const tryLock = () => {
      try {
        releases.push(lockFolder(root));
      } catch (error) {
        expect(error.message).toContain('in use by another');
      }
    };
    let writes = 0;
    const interrupted =
      (write) =>
      (...args) => {
        if (++writes === step) tryLock();
        return write(...args);
      };
    fs.writeFileSync.mockImplementation(interrupted(writeFileSync));
    fs.rmSync.mockImplementation(interrupted(rmSync));
    tryLock();
    vi.resetAllMocks();
    expect(writes).toBeGreaterThan(step);
    expect(releases).toHaveLength(1);
    releases[0]();
  },
);

test('a process that died while removing a stale lock holds up nobody', () => {
  const { root } = withStaleLocks('.lock', '.lock.removal');
  lockFolder(root)();
  expect(fs.readdirSync(root)).toEqual(['tmp']);
});
