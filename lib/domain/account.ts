import { z } from "zod";

export const minPasswordCharacters = 10;

export const emailAddress = z.string().trim().toLowerCase().min(1).max(254).pipe(z.email());
export const newPassword = z.string().min(minPasswordCharacters).max(1024);
export const linkToken = z.string().min(1).max(200);
