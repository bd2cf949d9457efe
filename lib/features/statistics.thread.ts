// Each thread loads this as it starts, so that the first dashboard to be opened finds its code ready.
import "./calibration/calibration.thread";
import "./gap/gap.thread";

export default function ready(): void {}
