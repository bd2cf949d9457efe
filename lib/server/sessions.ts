import { derivedKey } from "./encryption";

/** What next-auth seals its cookies with. */
export const sessionSecret = (): string => derivedKey("sessions").toString("base64");
