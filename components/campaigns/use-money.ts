import { useFormatter } from "use-intl";

export function useMoney(currency: string): (cents: number) => string {
  const format = useFormatter();
  return (cents) => format.number(cents / 100, { style: "currency", currency });
}
