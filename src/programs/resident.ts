// Programs that take long to start are kept between runs.
import { memoryMb } from '../core/processes.ts';
import { Conversation } from './conversation.ts';

/** One that holds this much more than at its start would pass it on to the next run's peak. */
const MAX_GROWTH_MB = 100;

interface Resident {
  readonly conversation: Conversation;
  readonly startMb: number;
}

/** By their commands. */
const idle = new Map<string, Resident>();

/** The children that the supervisor spares when it clears up after a run. */
export function residentPids(): number[] {
  return [...idle.values()].flatMap(({ conversation }) => (conversation.isOver ? [] : conversation.pid));
}

/** Lends `work` the program, which is started if need be. It must reply with one byte when it is ready. */
export async function withResident<T>(
  name: string,
  command: readonly string[],
  work: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  const key = JSON.stringify(command);
  const waiting = idle.get(key);
  idle.delete(key);
  const resident = waiting && !waiting.conversation.isOver ? waiting : await started(name, command);
  const { conversation, startMb } = resident;
  conversation.setIdle(false);
  let isFit = false;
  try {
    const result = await work(conversation);
    isFit = residentMb(conversation) < startMb + MAX_GROWTH_MB;
    return result;
  } finally {
    if (isFit && !idle.has(key)) {
      conversation.setIdle(true);
      idle.set(key, resident);
    } else {
      await conversation.end();
    }
  }
}

async function started(name: string, command: readonly string[]): Promise<Resident> {
  const conversation = await Conversation.start(name, command);
  await conversation.receive(1);
  return { conversation, startMb: residentMb(conversation) };
}

function residentMb({ pid }: Conversation): number {
  return memoryMb(pid, 'VmRSS') ?? 0;
}
