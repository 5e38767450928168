"use client";

export { OverviewScreen as default } from "@/features/overview/overview-screen";
