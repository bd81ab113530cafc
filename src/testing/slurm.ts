import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { availableParallelism, hostname, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, vi } from 'vitest';

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A private one-node Slurm on loopback. It needs root. */
export async function startSlurm() {
  const folder = mkdtempSync(join(tmpdir(), 'slurm-'));
  const path = (name) => join(folder, name);
  const host = hostname().split('.')[0];
  const [controllerPort, nodePort] = await freePorts(2);
  const settings = [
    'ClusterName=test',
    `SlurmctldHost=${host}(127.0.0.1)`,
    `SlurmctldPort=${controllerPort}`,
    `SlurmdPort=${nodePort}`,
    'CommunicationParameters=NoCtldInAddrAny,NoInAddrAny',
    'SlurmUser=root',
    `AuthInfo=socket=${path('munge.sock')}`,
    `StateSaveLocation=${path('state')}`,
    `SlurmdSpoolDir=${path('spool')}`,
    `SlurmctldPidFile=${path('controller.pid')}`,
    `SlurmdPidFile=${path('node.pid')}`,
    'ProctrackType=proctrack/linuxproc',
    'SelectType=select/cons_tres',
    'SelectTypeParameters=CR_CPU',
    'SchedulerParameters=batch_sched_delay=0,sched_interval=1',
    'SlurmdParameters=config_overrides',
    `NodeName=${host} NodeAddr=127.0.0.1 CPUs=${availableParallelism()} RealMemory=${Math.floor(totalmem() / 2 ** 21)}`,
    'PartitionName=main Nodes=ALL Default=YES',
    'PartitionName=study Nodes=ALL',
  ];
  for (const name of ['state', 'spool']) mkdirSync(path(name));
  writeFileSync(path('slurm.conf'), `${settings.join('\n')}\n`);
  const env = { SLURM_CONF: path('slurm.conf') };
  const daemons = [];
  const start = (program, ...args) =>
    daemons.push(execa(program, args, { env, reject: false, stdio: 'ignore' }));
  const stop = async () => {
    for (const daemon of daemons.toReversed()) {
      daemon.kill();
      await daemon;
    }
    rmSync(folder, { recursive: true, force: true });
  };

  await execa('mungekey', ['--create', '--keyfile', path('munge.key')]);
  const mungeFiles = Object.entries({
    'key-file': 'munge.key',
    socket: 'munge.sock',
    'pid-file': 'munge.pid',
    'seed-file': 'seed',
  });
  start('munged', '--foreground', '--force', ...mungeFiles.map(([flag, name]) => `--${flag}=${path(name)}`));
  const patience = { timeout: 60_000, interval: 200 };
  try {
    await vi.waitFor(() => execa('munge', ['--no-input', `--socket=${path('munge.sock')}`]), patience);
    start('slurmctld', '-D', '-c');
    start('slurmd', '-D');
    await vi.waitFor(
      async () => expect((await execa('sinfo', ['-h', '-o', '%t'], { env })).stdout).toBe('idle'),
      patience,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { env, stop };
}
