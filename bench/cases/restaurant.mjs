const CUSTOMERS = 1_000_000;

function seating(alpha, target, rooms) {
  const seeds = Array.from({ length: rooms }, (_, seed) => seed);
  return {
    name: `seat 1,000,000 customers, α = ${alpha}`,
    unit: "customers",
    target,
    setup: ({ Restaurant }, plain) => ({
      work: rooms * CUSTOMERS,
      ours() {
        for (const seed of seeds) {
          const room = new Restaurant({ alpha, seed });
          room.run(CUSTOMERS);
          room.free();
        }
      },
      baseline() {
        for (const seed of seeds) plain.seat(CUSTOMERS, alpha, seed);
      },
      peer: { name: "rv", customers: CUSTOMERS, alpha, rooms },
    }),
  };
}

// Several rooms each, since the baseline's speed depends on where the large tables fall.
export default [seating(1, 2, 10), seating(100, 10, 3)];
