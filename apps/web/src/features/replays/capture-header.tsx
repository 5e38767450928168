import type { ReactNode } from "react";
import { formatDateTime } from "@/format/time";
import { formatPath, formatUrl } from "@/format/url";
import { href, Link } from "@/ui/link";
import { PageHeader } from "@/ui/page-header";
import { CapturePreview } from "./capture-preview";

interface CaptureHeaderProps {
  title?: string | null;
  back: { href: string; label: string };
  domain: string | undefined;
  url: string;
  at: string;
  children?: ReactNode;
}

export function CaptureHeader({ title, back, domain, url, at, children }: CaptureHeaderProps) {
  return (
    <PageHeader
      title={title ?? formatPath(url)}
      back={back}
      description={
        <>
          <Link look="inline" href={href("/inspect", { url })}>
            {formatUrl(url)}
          </Link>
          {!Number.isNaN(Date.parse(at)) && ` · fetched ${formatDateTime(at)}`}
        </>
      }
      actions={
        <>
          {domain && <CapturePreview domain={domain} url={url} at={at} />}
          {children}
        </>
      }
    />
  );
}
