"use client";

export { AddScreen as default } from "@/features/add-shops/add-screen";
