import { useFormatter, useTranslations } from "use-intl";

export type Players = { one: (seat: number) => string; many: (seats: number[]) => string };

/** Seats go by number alone, so that nobody can tell a person from an agent by name. */
export function usePlayers(): Players {
  const [t, format] = [useTranslations("arena"), useFormatter()];
  const one = (seat: number): string => t("player", { number: seat + 1 });
  return { one, many: (seats) => (seats.length > 0 ? format.list(seats.map(one)) : t("nobody")) };
}
