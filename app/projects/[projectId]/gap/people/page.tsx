import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { PeopleView } from "@/components/gap/people-view";
import { getGap } from "@/lib/features/gap/get-gap";
import { gapPage } from "../gap-page";

export const generateMetadata = titled("gap");

export default gapPage("people", async (input) => (
  <PeopleView projectId={input.projectId} gap={await load(getGap, input)} />
));
