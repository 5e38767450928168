import { formatCompact, formatCount, formatPercent, NO_DATA } from "@/format/number";
import { cn } from "./cn";
import { Link } from "./link";

interface ShareProps {
  share: number | null;
  /** The sample's size, and what it counts. */
  of: number;
  noun: string;
  isLow?: boolean;
  href: string;
}

/** A percentage in a table: with its sample size, and leading to what is behind it. */
export function Share({ share, of, noun, isLow, href }: ShareProps) {
  if (share === null) return <span className="text-muted">{NO_DATA}</span>;
  return (
    <Link href={href} look="plain" title={`of ${formatCount(of)} ${noun}`} className="hover:underline">
      <span className={cn(isLow && "font-semibold text-warn")}>{formatPercent(share)}</span>
      <span className="block text-muted text-xs">of {formatCompact(of)}</span>
    </Link>
  );
}
