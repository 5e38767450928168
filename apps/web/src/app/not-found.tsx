"use client";

import { Compass } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";

export default function NotFound() {
  return (
    <>
      <PageHeader title="Page not found" />
      <EmptyState icon={Compass} title="There is nothing at this address" description="The link may be mistyped.">
        <ButtonLink href="/">Go to the overview</ButtonLink>
      </EmptyState>
    </>
  );
}
