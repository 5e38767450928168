import { describeHours } from "@crawldeck/model/crawl-hours";
import type { Domain } from "@/features/domain/domain";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ChangeDialog } from "./change-dialog";
import { HoursFields, TagFields } from "./change-fields";
import { TagList } from "./tag-list";

export function TagsAndHours({ domain: { id, title, settings, isSupplied } }: { domain: Domain }) {
  const { tags, crawlHours } = settings;
  return (
    <Card
      title={isSupplied ? "Tags" : "Tags and crawl hours"}
      description="To change many shops at once, select them under Domains"
    >
      <div className="grid grid-cols-[1fr_auto] items-center gap-3">
        <div className="flex min-w-0 flex-wrap gap-1.5">
          {tags.length > 0 ? <TagList tags={tags} /> : <span className="text-muted">No tags</span>}
        </div>
        <ChangeDialog
          ids={[id]}
          trigger={<Button>Change tags</Button>}
          title={`Tags of ${title}`}
          description="Tags narrow every list, and route alerts to channels."
          verb={["Change", "Changed"]}
        >
          <TagFields />
        </ChangeDialog>
        {!isSupplied && (
          <>
            <p>Crawled {crawlHours ? `from ${describeHours(crawlHours)}` : "at any hour"}</p>
            <ChangeDialog
              ids={[id]}
              trigger={<Button>Change hours</Button>}
              title={`Crawl hours of ${title}`}
              description="They may cross midnight, and follow the zone's clock changes."
              verb={["Change", "Changed"]}
            >
              <HoursFields present={crawlHours} />
            </ChangeDialog>
          </>
        )}
      </div>
    </Card>
  );
}
