import { ChevronLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { cn } from "./cn";
import { Link } from "./link";

interface PageHeaderProps {
  title: string;
  badges?: ReactNode;
  description?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, badges, description, back, actions }: PageHeaderProps) {
  useEffect(() => {
    document.title = `${title} · Crawldeck`;
  }, [title]);
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-3">
      <div className={cn("min-w-0 grow", description ? "basis-72" : "basis-auto")}>
        {back && (
          <Link
            href={back.href}
            look="plain"
            className="-ml-1 mb-1 inline-flex max-w-full items-center text-muted text-xs hover:text-ink"
          >
            <ChevronLeft className="size-3.5 shrink-0" />
            <span className="truncate">{back.label}</span>
          </Link>
        )}
        <div className="flex min-h-8 flex-wrap items-center gap-x-2.5 gap-y-1">
          <h1 title={title} className="wrap-anywhere line-clamp-3 font-semibold text-xl tracking-tight">
            {title}
          </h1>
          {badges}
        </div>
        {description && <div className="wrap-anywhere text-muted">{description}</div>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
