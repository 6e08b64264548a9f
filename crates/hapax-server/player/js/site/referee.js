// Hints and scores for a static site. They are the server's rules, and a test holds the two alike.

/** @import { Hint, Rules, Solution, Step, Tally } from "../types" */

/**
 * A wrong mark if there is one; otherwise the first step that does more than tidy up.
 * @param {Rules} rules
 * @param {Solution} solution
 * @param {unknown[]} marks
 * @returns {Hint}
 */
export function nextHint(rules, { answer, steps }, marks) {
  const wrong = rules.wrong(marks, answer);
  if (wrong.length)
    return {
      type: "wrong",
      wrong: [wrong.find((mark) => !rules.isCross(mark)) ?? wrong[0]],
      marks: [],
    };
  const carried = [];
  /** @type {Step[]} */
  let lead = [];
  for (const step of steps) {
    const made = rules.makes(step);
    const fresh = made.filter((mark) => !rules.shows(marks, mark));
    if (fresh.length && !rules.routine(step, fresh, marks)) {
      return { type: "step", wrong: [], marks: [...carried, ...fresh], step, lead };
    }
    carried.push(...fresh);
    lead = made.length ? [] : [...lead, step];
  }
  return { type: "done", wrong: [], marks: [] };
}

/**
 * A tally with its score worked out from its counts.
 * @param {Tally} tally
 * @returns {Tally}
 */
export function scored(tally) {
  const lost = 100 * tally.checks + 150 * tally.hints + 100 * tally.wrong_answers;
  const perfect = tally.solved && lost === 0;
  return { ...tally, score: Math.max(100, 1000 - lost), perfect, bonus: perfect ? 250 : 0 };
}
