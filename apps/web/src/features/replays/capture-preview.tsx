import { useQuery } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { NOT_LIVE, trpc } from "@/api/trpc";
import { formatDateTime } from "@/format/time";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Loaded } from "@/ui/states";

export interface CaptureName {
  domain: string;
  url: string;
  at: string;
}

export function CapturePreview({ isIcon, ...capture }: CaptureName & { isIcon?: boolean }) {
  return (
    <Dialog
      title={Number.isNaN(Date.parse(capture.at)) ? "Archived page" : `As fetched on ${formatDateTime(capture.at)}`}
      description="Its scripts do not run and nothing is loaded, so images and most styles are missing."
      className="max-w-5xl"
      trigger={
        <Button {...(isIcon && { size: "icon", variant: "ghost", title: "Preview" })}>
          <Eye />
          <span className={isIcon ? "sr-only" : undefined}>Preview</span>
        </Button>
      }
    >
      <Frame {...capture} />
    </Dialog>
  );
}

function Frame(capture: CaptureName) {
  const query = useQuery(trpc.captures.preview.queryOptions(capture, NOT_LIVE));
  return (
    <Loaded query={query} className="h-[65vh]">
      {({ html }) => (
        <iframe
          title="Archived page"
          sandbox=""
          referrerPolicy="no-referrer"
          srcDoc={html}
          className="scheme-light h-[65vh] w-full rounded-md border bg-white"
        />
      )}
    </Loaded>
  );
}
