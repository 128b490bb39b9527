// Runs the app's pages, and stores the journal before it lets an answer out.

import { FIRST_PACKS, LATER_PACKS, offer } from "./python.js";
import { stored, storedVersion, storeAfter } from "./storage.js";

const UNKNOWN = Symbol();

offer("desk_worker", FIRST_PACKS, (python, install) => {
  let version = UNKNOWN; // of the stored journal that Python has open
  let hasTheRest = false;

  async function catchUp() {
    if ((await storedVersion()) === version) return;
    const journal = await stored();
    python("open_journal", journal.content);
    version = journal.version;
  }

  return {
    /** Returns whether the later packs could be had. */
    async installTheRest() {
      if (hasTheRest) return true;
      hasTheRest = await install(LATER_PACKS).then(Boolean, () => false);
      if (hasTheRest) python("welcome_the_rest");
      return hasTheRest;
    },
    async respond(...request) {
      for (;;) {
        await catchUp();
        const before = version;
        version = UNKNOWN; // unless it is stored, Python must forget this step
        const reply = python("respond", ...request);
        if (reply.needsTheRest) return reply;
        const content = python("journal_to_store");
        version = content ? ((await storeAfter(before, content)) ?? UNKNOWN) : before;
        if (version !== UNKNOWN) return reply;
        // Another tab wrote first. Asked again, the app sees that and refuses a stale step.
      }
    },
  };
});
