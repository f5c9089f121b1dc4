// Judges hands in workers of its own, and keeps the verdicts. Python says which hands, and in what
// order: see potmath/_app/calculators/leaks/verdicts.py. The work goes on behind any page of the site.

import { problemOf, storedHands } from "../saved/storage.js";
import { JudgeWorker, mostWorkers } from "./judge-worker.js";

const NAME = "potmath-judging";

/** Entries of `{ shelf, rows }`, from this tab and others. Python reads on from where it was. */
const log = [];
const workers = [];
let queue = [];
let unkept = [];
let channel;
let running = false;
let busy = 0;
let wait; // for the lock, while another tab has it
const state = { paused: remembered(), elsewhere: false, failed: false, problem: "" };

function remembered(paused) {
  try {
    if (paused !== undefined) sessionStorage.setItem(NAME, paused ? "paused" : "");
    return sessionStorage.getItem(NAME) === "paused";
  } catch {
    return Boolean(paused);
  }
}

function listen() {
  channel ??= Object.assign(new BroadcastChannel(NAME), {
    onmessage: ({ data }) => ("paused" in data ? setPaused(data.paused) : log.push(data)),
  });
  return channel;
}

/** Rows of [key, text] go to the log, other tabs and the store. With no text, a hand has failed. */
export async function record(entry) {
  log.push(entry);
  listen().postMessage(entry);
  const entries = [...unkept, entry];
  unkept = [];
  for (const [place, { shelf, rows }] of entries.entries()) {
    try {
      const made = rows.filter(([, text]) => text !== null);
      if (made.length === 0) continue;
      await storedHands("keepVerdicts", shelf, made);
      state.problem = "";
    } catch (error) {
      state.problem = problemOf(error).problem;
      unkept.push(...entries.slice(place));
      return;
    }
  }
}

/** The batch's hands with their texts, less any that another tab has judged or deleted. */
async function stillToJudge({ shelf, hands }) {
  const keys = hands.map(([key]) => key);
  const found = await storedHands("withVerdicts", shelf, keys).catch(() => []);
  const [left, rows] = [[], []];
  hands.forEach(([key, own, isDamaged], place) => {
    const [text = own, verdict] = found[place] ?? [];
    if (verdict && !isDamaged) rows.push([key, verdict]);
    else if (text) left.push([key, text, isDamaged]);
    else if (!found[place]) rows.push([key, null]);
  });
  log.push({ shelf, rows });
  return left;
}

const mayWork = () => queue.length > 0 && !state.paused && !state.failed;

/** Whatever is left of the batch goes back to its queue. False if the worker should rest. */
async function judgeBatch(worker) {
  const from = queue;
  const batch = from.shift();
  const { shelf, part } = batch;
  let hands = await stillToJudge(batch);
  try {
    while (hands.length > 0 && from === queue && !state.paused) {
      const { rows, seconds } = await worker.judge(part, batch.alone ? hands.slice(0, 1) : hands);
      hands = hands.slice(rows.length);
      await record({ shelf, rows, seconds, workers: busy });
    }
    return true;
  } catch (error) {
    if (!error.crashed) state.failed = busy === 1;
    // Hands are tried again one at a time, to find the one that stops Python.
    else if (batch.alone) await record({ shelf, rows: [[hands.shift()[0], null]] });
    else batch.alone = true;
    return error.crashed && busy === 1; // Memory may be short, so the others carry on without it.
  } finally {
    if (hands.length > 0) from.unshift({ ...batch, hands });
  }
}

async function work(worker) {
  const from = queue; // A new one may have work for more workers.
  busy++;
  while (from === queue && mayWork() && (await judgeBatch(worker)));
  busy--;
}

async function workAll() {
  state.elsewhere = false;
  while (mayWork()) {
    const count = Math.min(mostWorkers(), queue.length);
    while (workers.length < count) workers.push(new JudgeWorker());
    await Promise.all(workers.slice(0, count).map(work));
  }
}

// Only one tab judges. Where there are no locks, `stillToJudge` keeps two from doing much twice.
async function run() {
  if (running) return;
  running = true;
  while (mayWork()) {
    wait = new AbortController();
    const { signal } = wait;
    try {
      const { held } = await navigator.locks.query();
      state.elsewhere = held.some(({ name }) => name === NAME);
      await navigator.locks.request(NAME, { signal }, workAll);
    } catch {
      if (!signal.aborted) await workAll();
    }
  }
  [running, state.elsewhere] = [false, false];
}

function setPaused(paused) {
  [state.paused, state.failed] = [remembered(paused), false];
  if (paused) wait?.abort();
  else run();
}

/** In every tab. */
export function pauseJudging(paused) {
  listen().postMessage({ paused });
  setPaused(paused);
}

export const judgingState = () => ({ ...state });

/** What Python may call. */
export const judging = {
  log(from) {
    listen();
    return log.slice(from);
  },

  /** Files are being read, so one worker starts now. */
  prepare() {
    workers[0] ??= new JudgeWorker();
    workers[0].judge("preflop", []).catch(() => {}); // Its first batch will report it.
  },

  /** Batches of `{ shelf, part, hands }`, in place of any that are left. */
  judge(batches) {
    queue = batches;
    run();
  },
};
