import { Globe, Link2, ListFilter, type LucideIcon, Package, Tag } from "lucide-react";
import type { Outputs } from "@/api/trpc";
import { reasonOf, stateSince } from "@/features/products/standing";
import { formatPrice, plural } from "@/format/number";
import { formatPath, formatUrl } from "@/format/url";
import { href } from "@/ui/link";

interface SearchResult {
  icon: LucideIcon;
  kind: string;
  title: string;
  detail: string;
  href: string;
}

const PRODUCTS_SHOWN = 5;

export function toResults(text: string, { isKnownUrl, domains, brands, products }: Outputs["search"]): SearchResult[] {
  const page = {
    icon: Link2,
    kind: "URL",
    title: formatUrl(text),
    detail: "Events, captures and next visit",
    href: href("/inspect", { url: text }),
  };
  const more = {
    icon: ListFilter,
    kind: "List",
    title: "All matching products",
    detail: "",
    href: href("/products", { q: text }),
  };
  return [
    ...(isKnownUrl ? [page] : []),
    ...domains.map(({ domain, title }) => ({
      icon: Globe,
      kind: "Domain",
      title,
      detail: title === domain ? "" : domain,
      href: href("/domains", { domain }),
    })),
    ...brands.map(({ domain, brand, title, products: count }) => ({
      icon: Tag,
      kind: "Brand",
      title: brand,
      detail: `${plural(count, "product")} at ${title}`,
      href: href("/products", { domain, brand }),
    })),
    ...products.slice(0, PRODUCTS_SHOWN).map(({ url, name, sku, price, currency, title, standing }) => ({
      icon: Package,
      kind: "Product",
      title: name ?? formatPath(url),
      detail: (standing
        ? [stateSince(standing), title, reasonOf(standing)]
        : [price && formatPrice(price, currency), sku, title]
      )
        .filter(Boolean)
        .join(" · "),
      href: href("/products", { url }),
    })),
    ...(products.length > PRODUCTS_SHOWN ? [more] : []),
  ];
}
