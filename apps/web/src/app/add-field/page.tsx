"use client";

export { AddFieldScreen as default } from "@/features/fields/add-field-screen";
