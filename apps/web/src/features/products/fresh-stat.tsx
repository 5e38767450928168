import { formatPercent, plural, shareOf } from "@/format/number";
import { Stat } from "@/ui/stat";

export function FreshStat({
  catalogue,
  href,
}: {
  catalogue: { products: number; freshPrices: number } | null;
  href: string;
}) {
  const { products = 0, freshPrices = 0 } = catalogue ?? {};
  const detail = products === 0 ? "No product counted yet" : `of ${plural(products, "product")}`;
  return (
    <Stat label="Fresh prices" value={formatPercent(shareOf(freshPrices, products))} detail={detail} href={href} />
  );
}
