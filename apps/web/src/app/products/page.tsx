"use client";

export { ProductsScreen as default } from "@/features/products/products-screen";
