// Draws, forecasts and verifies.

import { FIRST_PACKS, LATER_PACKS, offer } from "./python.js";

offer("studio_worker", [...FIRST_PACKS, ...LATER_PACKS], (python) => ({
  carryOut: (job) => python("carry_out", job),
}));
