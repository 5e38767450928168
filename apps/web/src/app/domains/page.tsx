"use client";

export { DomainsScreen as default } from "@/features/domains/domains-screen";
