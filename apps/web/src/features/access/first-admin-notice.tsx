import { Notice } from "@/ui/notice";

export function FirstAdminNotice() {
  return (
    <Notice title="There are no accounts yet">
      Until there is one, Crawldeck opens only on its own machine, where anyone can use it. Make the first admin there
      with <code className="whitespace-nowrap font-mono text-xs">crawldeck users add NAME</code>.
    </Notice>
  );
}
