import { crawlEach } from "./crawler/run.mjs";
import { SCENARIOS } from "./crawler/scenarios.mjs";

crawlEach(SCENARIOS.maps);
