import NextLink from "next/link";
import type { ComponentProps } from "react";
import { toast } from "sonner";
import { isApiGone } from "@/api/use-live";
import { cn } from "./cn";

/** An address within the dashboard. Empty parameters are left out. */
export function href(path: string, params: Record<string, string | number | null | undefined> = {}): string {
  const given = Object.entries(params).filter(([, value]) => (value ?? "") !== "");
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

const LOOKS = {
  accent: "text-accent hover:underline",
  /** Inside a sentence, where colour alone must not mark it. */
  inline: "text-accent underline decoration-accent/40 hover:decoration-accent",
  /** The name of a table's row. */
  row: "font-medium hover:text-accent hover:underline",
  plain: "",
};

type LinkProps = ComponentProps<typeof NextLink> & { look?: keyof typeof LOOKS };

/** Next would fall back to loading the address, and the browser's error page would replace the dashboard. */
function stayWhileApiIsGone(event: { preventDefault(): void }) {
  if (!isApiGone()) return;
  event.preventDefault();
  toast.error("That screen opens once the API answers again.", { id: "api-gone" });
}

export function Link({ look = "accent", className, prefetch = false, ...props }: LinkProps) {
  return (
    <NextLink
      prefetch={prefetch}
      onNavigate={prefetch ? undefined : stayWhileApiIsGone}
      className={cn("underline-offset-2", LOOKS[look], className)}
      {...props}
    />
  );
}
