import { join } from "node:path";

/** Where tests look for published data, which states no licence and so is not in the repository. */
export const dataFolder = process.env.TEST_DATA_DIR ?? join(import.meta.dirname, "../../../shared/data");
