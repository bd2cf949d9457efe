import { titled } from "@/app/_server/page-props";
import { FormPage } from "../form-page";

export const generateMetadata = titled("campaigns");

export default FormPage;
