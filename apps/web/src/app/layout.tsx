import "./globals.css";
import type { ReactNode } from "react";
import { App } from "@/shell/app";

export const metadata = { title: "Crawldeck", description: "Operations dashboard for a product crawler" };

// Runs before the first paint, so that a chosen theme does not flash.
const APPLY_THEME = `try{document.documentElement.dataset.theme=localStorage.theme??"system"}catch{}`;

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{APPLY_THEME}</script>
      </head>
      <body>
        <App>{children}</App>
      </body>
    </html>
  );
}
