import type { Role } from "@crawldeck/model/role";
import { cva, type VariantProps } from "class-variance-authority";
import { LoaderCircle } from "lucide-react";
import type { ComponentProps } from "react";
import { useRefusal } from "@/api/account";
import { cn } from "./cn";
import { Link } from "./link";

const button = cva(
  "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border font-medium disabled:opacity-50 [&_svg]:size-3.5 [&_svg]:shrink-0",
  {
    variants: {
      variant: {
        primary: "border-transparent bg-accent-solid text-white shadow-xs hover:brightness-95",
        secondary: "border-line-strong bg-surface text-ink shadow-xs hover:bg-subtle",
        ghost: "border-transparent text-muted hover:bg-subtle hover:text-ink",
        danger: "border-transparent bg-bad-solid text-white shadow-xs hover:brightness-95",
      },
      size: { md: "h-8 px-3 text-sm", sm: "h-7 px-2.5 text-xs", icon: "size-8 [&_svg]:size-4" },
    },
    defaultVariants: { variant: "secondary", size: "md" },
  },
);

type Look = VariantProps<typeof button>;
type ButtonProps = ComponentProps<"button"> &
  Look & {
    isBusy?: boolean;
    /** Below this role it is disabled, with the reason. A button that can be busy starts a change, so it needs an operator. */
    needs?: Role;
  };

export function Button({ variant, size, isBusy, needs, disabled, title, className, children, ...props }: ButtonProps) {
  const refusal = useRefusal(needs ?? (isBusy === undefined ? undefined : "operator"));
  return (
    <button
      type="button"
      disabled={disabled || isBusy || refusal !== undefined}
      title={refusal ?? title}
      className={cn(button({ variant, size }), isBusy && "[&>svg:not(:first-child)]:hidden", className)}
      {...props}
    >
      {isBusy && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...props }: ComponentProps<typeof Link> & Look) {
  return <Link look="plain" className={cn(button({ variant, size }), className)} {...props} />;
}
