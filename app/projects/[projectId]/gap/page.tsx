import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { SummaryView } from "@/components/gap/summary-view";
import { getGap } from "@/lib/features/gap/get-gap";
import { gapPage } from "./gap-page";

export const generateMetadata = titled("gap");

export default gapPage("summary", async (input) => (
  <SummaryView projectId={input.projectId} gap={await load(getGap, input)} />
));
