import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { ProfileView } from "@/components/gap/profile-view";
import { getGap } from "@/lib/features/gap/get-gap";
import { gapPage } from "../gap-page";

export const generateMetadata = titled("gap");

export default gapPage("profile", async (input) => (
  <ProfileView projectId={input.projectId} gap={await load(getGap, input)} />
));
