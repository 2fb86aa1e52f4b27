import type { Done, OnShare, Pool } from "../../../wasm/src/lab/tasks";
import { isTraining, type Reply, type WorkerRequest } from "./messages";

interface Job {
  request: WorkerRequest;
  here(): Promise<Done>;
  signal: AbortSignal;
  onShare?: OnShare;
  resolve(done: Done | Promise<Done>): void;
  reject(reason: unknown): void;
}

/** A worker, and the jobs that it has been sent. */
interface PoolWorker {
  worker: Worker;
  ready: boolean;
  jobs: Job[];
}

/** One to work on and one waiting, so that a worker is not idle while the page draws. */
const jobsEach = 2;
/** How long a cancelled task may keep its worker. Most end sooner, and the worker is saved. */
const cancelGrace = 300;

const isLong = ({ request }: Job) => isTraining(request);
const isTaken = ({ jobs }: PoolWorker) => jobs.some(isLong);

/** Workers that are started when needed and kept between runs. Without any, this thread works. */
export class WorkerPool implements Pool {
  readonly #members = new Set<PoolWorker>();
  readonly #waiting: Job[] = [];
  #unavailable = false;

  constructor(
    private readonly spawn: () => Worker,
    private readonly size = Math.min(navigator.hardwareConcurrency || 2, 16),
    readonly shelf?: Pool["shelf"],
  ) {}

  get lanes(): number {
    return this.#unavailable ? 1 : jobsEach * this.size;
  }

  get milliseconds(): number {
    return this.#unavailable ? 25 : 50;
  }

  run(
    request: WorkerRequest,
    here: Job["here"],
    signal: AbortSignal,
    onShare?: OnShare,
  ): Promise<Done> {
    const settled = new AbortController();
    return new Promise<Done>((resolve, reject) => {
      const job = { request, here, signal, onShare, resolve, reject };
      signal.addEventListener("abort", () => this.#cancel(job), { signal: settled.signal });
      this.#waiting.push(job);
      this.#dispatch();
    }).finally(() => settled.abort());
  }

  /** Ends every worker. Runs that were using them must have been aborted. */
  close(): void {
    for (const member of this.#members) this.#stopWorker(member);
  }

  /**
   * A training keeps a worker to itself for seconds. One goes ahead of everything, so that it is
   * not put off for ever; any others take only workers that would be idle. If they take them all,
   * one more is started for short work, such as a first look or an opponent's move.
   */
  #dispatch(): void {
    const waiting = this.#waiting.splice(0).filter(({ signal }) => !signal.aborted);
    if (this.#unavailable) {
      for (const job of waiting) job.resolve(job.here());
      return;
    }
    const trainings = waiting.filter(isLong);
    const first = this.#training > 0 ? [] : trainings.splice(0, 1);
    for (const job of [...first, ...waiting.filter((each) => !isLong(each)), ...trainings]) {
      const member =
        isLong(job) && this.#training >= this.size
          ? undefined
          : this.#leastBusy(trainings.includes(job) ? 1 : jobsEach);
      member?.jobs.push(job);
      member?.worker.postMessage(job.request);
      if (!member) this.#waiting.push(job);
    }
    if (this.#waiting.length > 0) this.#startWorker();
  }

  /** How many workers have a training. */
  get #training(): number {
    return [...this.#members].filter(isTaken).length;
  }

  #leastBusy(mostJobs: number): PoolWorker | undefined {
    return [...this.#members]
      .filter((member) => member.ready && member.jobs.length < mostJobs && !isTaken(member))
      .sort((a, b) => a.jobs.length - b.jobs.length)[0];
  }

  #startWorker(): void {
    const needsSpare = this.#training >= this.size && !this.#waiting.every(isLong);
    if (this.#members.size >= this.size + Number(needsSpare)) return;
    try {
      const member: PoolWorker = { worker: this.spawn(), ready: false, jobs: [] };
      member.worker.onmessage = ({ data }) => this.#onReply(member, data);
      member.worker.onerror = (event) => {
        event.preventDefault();
        this.#onLost(member, event.message);
      };
      this.#members.add(member);
    } catch {
      this.#fallBack();
    }
  }

  #onReply(member: PoolWorker, reply: Reply): void {
    if ("share" in reply) member.jobs[0]?.onShare?.(reply.share);
    else if ("ready" in reply) this.#markReady(member, reply.lock);
    else if ("done" in reply) member.jobs.shift()?.resolve(reply.done);
    else member.jobs.shift()?.reject(new Error(reply.refusal));
    this.#dispatch();
  }

  #markReady(member: PoolWorker, lock: string | undefined): void {
    member.ready = true;
    if (lock) void navigator.locks.request(lock, () => this.#onLost(member, "it was killed"));
  }

  #onLost(member: PoolWorker, cause: string): void {
    if (!this.#members.has(member)) return;
    member.jobs.shift()?.reject(new Error(`A worker stopped (${cause}). You can run this again.`));
    this.#stopWorker(member);
    if (member.ready) this.#dispatch();
    else this.#fallBack();
  }

  /** A worker could not start. Any others will do the work; failing them, this thread. */
  #fallBack(): void {
    if (this.#members.size > 0) return;
    this.#unavailable = true;
    this.#dispatch();
  }

  #cancel(job: Job): void {
    job.reject(job.signal.reason);
    setTimeout(() => {
      const member = [...this.#members].find(({ jobs }) => jobs.includes(job));
      if (!member) return;
      this.#stopWorker(member);
      this.#dispatch();
    }, cancelGrace);
  }

  /** Its jobs go back to the front of the queue. */
  #stopWorker(member: PoolWorker): void {
    member.worker.onmessage = member.worker.onerror = null;
    member.worker.terminate();
    this.#members.delete(member);
    this.#waiting.unshift(...member.jobs);
  }
}
