import { titled } from "@/app/_server/page-props";
import { SummaryView } from "@/components/gap/summary-view";
import { gapPage } from "./gap-page";
import { withGap } from "./with-gap";

export const generateMetadata = titled("gap");

export default gapPage("summary", withGap(SummaryView));
