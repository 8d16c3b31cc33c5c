// The peer: the lab in plain JavaScript, sorting all training rows for every query on every move.
globalThis.baseline = ({ count = 200, seed, noise, test, k, mapSide = 50 }) => {
  const began = performance.now();
  const makeRng = (start) => {
    let state = start;
    return () => {
      state = (state + 0x6d2b79f5) | 0;
      let x = Math.imul(state ^ (state >>> 15), state | 1);
      x ^= x + Math.imul(x ^ (x >>> 7), x | 61);
      return ((x ^ (x >>> 14)) >>> 0) / 2 ** 32;
    };
  };
  const draw = makeRng(seed);
  const rows = Array.from({ length: count }, () => {
    const x = Math.round(draw() * 150) / 10 / 15;
    const y = Math.round(draw() * 10) / 10;
    return { x, y, yes: 0.5 * x + 0.5 * y + (draw() - 0.5) * noise * 2 > 0.5 };
  });
  const deal = makeRng(seed);
  for (let i = count - 1; i > 0; i--) {
    const j = Math.floor(deal() * (i + 1));
    [rows[i], rows[j]] = [rows[j], rows[i]];
  }
  const size = Math.max(1, Math.round(count * test));
  const train = rows.slice(size);
  const predict = ({ x, y }) => {
    const near = train
      .map((row) => ({ yes: row.yes, distance: Math.sqrt((row.x - x) ** 2 + (row.y - y) ** 2) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, k);
    return near.filter((row) => row.yes).length * 2 > near.length;
  };
  const right = rows.map((row) => predict(row) === row.yes);
  const map = Array.from({ length: mapSide ** 2 }, (_, cell) =>
    predict({
      x: ((cell % mapSide) + 0.5) / mapSide,
      y: (Math.floor(cell / mapSide) + 0.5) / mapSide,
    }),
  );
  const accuracy = right.slice(0, size).filter(Boolean).length / size;
  return { accuracy, yesCells: map.filter(Boolean).length, time: performance.now() - began };
};
