// Each game as someone would write it in plain JavaScript. A loop returns its wins, so that none of it is optimised away.

export const PEERS: Record<string, (games: number) => number> = {
  monty(games) {
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const car = Math.floor(Math.random() * 3);
      const pick = Math.floor(Math.random() * 3);
      const opened = pick === car ? (pick + 1 + Math.floor(Math.random() * 2)) % 3 : 3 - pick - car;
      if (3 - pick - opened === car) wins++;
    }
    return wins;
  },
  dice(games) {
    let wins = 0;
    for (let game = 0; game < games; game++) {
      let lead = 0;
      for (let die = 0; die < 5; die++) lead += Math.floor(Math.random() * 6) + 1;
      for (let die = 0; die < 10; die++) lead -= Math.floor(Math.random() * 6) + 1;
      if (lead > 0) wins++;
    }
    return wins;
  },
  yahtzee(games) {
    let wins = 0;
    const counts = new Int32Array(6);
    for (let game = 0; game < games; game++) {
      let face = 0;
      let held = 0;
      for (let roll = 0; roll < 3 && held < 5; roll++) {
        for (let each = 0; each < 6; each++) counts[each] = each === face ? held : 0;
        for (let die = held; die < 5; die++) counts[Math.floor(Math.random() * 6)]++;
        for (let each = 0; each < 6; each++) if (counts[each] > counts[face]) face = each;
        held = counts[face];
      }
      if (held === 5) wins++;
    }
    return wins;
  },
  ruin(games) {
    let wins = 0;
    for (let game = 0; game < games; game++) {
      let purse = 100;
      while (purse > 0 && purse < 200) purse += Math.random() < 18 / 37 ? 1 : -1;
      if (purse === 200) wins++;
    }
    return wins;
  },
};
