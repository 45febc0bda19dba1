// The entry of a page that holds races and replays.
import { ReplayViewer } from "../viewer/replay.js";
import { RaceViewer } from "../viewer/viewer.js";
import { startViewers } from "./start.js";

customElements.define("race-viewer", RaceViewer);
customElements.define("run-replay", ReplayViewer);
startViewers(document);
