import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { SystemsView } from "@/components/gap/systems-view";
import { getComparison } from "@/lib/features/gap/get-comparison";
import { gapPage } from "../gap-page";

export const generateMetadata = titled("gap");

export default gapPage("systems", async (input) => (
  <SystemsView
    projectId={input.projectId}
    comparison={await load(getComparison, input)}
    chosen={input.measure}
  />
));
