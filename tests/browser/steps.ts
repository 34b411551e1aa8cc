/** Step ids are in teachers' links, so none may go. */
export const STEPS: Record<string, string> = {
  monty: `predict play simulate patterns bayes tree goats group many-doors be-the-host newcomer
    bias hosts compare mind-game mystery cousins story lab`,
  dice: "predict play simulate one-and-two grid add-a-die n-vs-2n odd-dice lab",
  yahtzee: "predict play simulate one-roll patterns matrix trap multiply keep-rolling advisor lab",
  ruin: "predict play simulate small formula games duration strategies martingale lab",
};
