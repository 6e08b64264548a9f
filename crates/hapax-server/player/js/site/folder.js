// The static site: days are files, and the browser is the referee.

import { kindNamed } from "../kinds/index.js";
import { fetchKept } from "../lib/files.js";
import { readReply } from "./api.js";
import { changePlay, loadPlay, localHistory, settle } from "./plays.js";
import { nextHint, scored } from "./referee.js";
import { unscramble } from "./scramble.js";

/** @import { Calendar, Day, Rules, Site, Solution } from "../types" */

/** @type {Map<string, { day: Day, rules: Rules, solution: Solution }>} */
const opened = new Map();

/** @param {string} key */
async function open(key) {
  const known = opened.get(key);
  if (known) return known;
  const { scrambled, ...day } = await readReply(await fetchKept(`${key}.json`));
  const rules = kindNamed(day.kind).rules(day.puzzle);
  const solution = /** @type {Solution} */ (unscramble(scrambled, `${day.date}/${day.kind}`));
  const all = { day: { ...day, key }, rules, solution };
  opened.set(key, all);
  return all;
}

/**
 * @param {string} key
 * @param {"checks" | "hints"} count
 */
const charge = (key, count) =>
  changePlay(key, (play) => {
    if (!play.tally.solved) play.tally = scored({ ...play.tally, [count]: play.tally[count] + 1 });
  });

/** @returns {Site} */
export const openFolder = () => ({
  live: false,
  async calendar(from, to) {
    /** @type {Calendar} */
    const all = await readReply(await fetchKept("daily/calendar.json"));
    return { ...all, days: all.days.filter(({ date }) => from <= date && date <= to) };
  },
  day: async (key) => (await open(key)).day,
  history: async () => localHistory(),
  async sync(key) {
    const { answer } = (await open(key)).solution;
    for (const attempt of loadPlay(key).outbox) {
      changePlay(key, (play) => {
        if (play.tally.solved) return;
        const solved = JSON.stringify(attempt) === JSON.stringify(answer);
        settle(play, attempt, solved);
        const seconds = Math.max(0, Math.floor((Date.now() - play.started) / 1000));
        play.tally = scored({ ...play.tally, solved, seconds, wrong_answers: play.tried.length });
      });
    }
  },
  async check(key, marks) {
    const { rules, solution } = await open(key);
    charge(key, "checks");
    return rules.wrong(marks, solution.answer);
  },
  async hint(key, marks) {
    const { rules, solution } = await open(key);
    const hint = nextHint(rules, solution, marks);
    if (hint.type !== "done") charge(key, "hints");
    return hint;
  },
  solution: async (key) => (await open(key)).solution,
});
