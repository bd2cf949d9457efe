import { titled } from "@/app/_server/page-props";
import { ProfileView } from "@/components/gap/profile-view";
import { gapPage } from "../gap-page";
import { withGap } from "../with-gap";

export const generateMetadata = titled("gap");

export default gapPage("profile", withGap(ProfileView));
