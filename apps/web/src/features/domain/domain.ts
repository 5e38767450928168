import type { Outputs } from "@/api/trpc";

export type Domain = Outputs["domains"]["get"];
