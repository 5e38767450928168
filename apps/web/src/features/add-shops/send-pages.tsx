import { useCaller } from "@/api/account";
import { Card } from "@/ui/card";
import { Link } from "@/ui/link";

const CAPTURE = `{"captures": [{
  "url": "https://shop.example/p/lamp",
  "fetchedAt": "TIME",
  "body": "<h1>Lamp</h1> <p>£90.00</p>",
  "product": {"name": "Lamp", "price": "£90.00"}
}]}`;

/** How another crawler sends its pages here. */
export function SendPages() {
  const needsToken = useCaller()?.via !== "open";
  const command = [
    `curl ${location.origin}/api/v1/captures`,
    ...(needsToken ? ['-H "Authorization: Bearer $CRAWLDECK_TOKEN"'] : []),
    '-H "Content-Type: application/json"',
    `-d '${CAPTURE.replace("TIME", `${new Date().toISOString().slice(0, 13)}:00:00Z`)}'`,
  ].join(" \\\n  ");
  return (
    <Card
      title="Send pages from your own crawler"
      description="Crawldeck archives and watches them, and fetches nothing"
    >
      <div className="flex max-w-3xl flex-col gap-3">
        <p>
          Post each page with the product that your parser found in it. You get an alert when that parser breaks or the
          pages stop coming, and a replay shows the values that it lost. A shop appears under Domains with its first
          page.
        </p>
        {needsToken && (
          <p>
            First{" "}
            <Link look="inline" href="/settings?tab=tokens">
              create a token
            </Link>{" "}
            that may only send pages.
          </p>
        )}
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-md border bg-subtle p-2.5 text-xs">{command}</pre>
        <p className="text-muted">
          Leave out <code>product</code> to have Crawldeck read the page. For Scrapy and Crawlee there are ready
          adapters in <code>integrations/</code>: see “Bring your own crawler” in the manual.
        </p>
      </div>
    </Card>
  );
}
