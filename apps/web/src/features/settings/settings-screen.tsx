import { PageHeader } from "@/ui/page-header";
import { Tabs } from "@/ui/tabs";
import { Workers } from "./workers";

export function SettingsScreen() {
  const tabs = [{ id: "workers", label: "Workers", content: <Workers /> }];
  return (
    <>
      <PageHeader title="Settings" />
      <Tabs label="Settings" tabs={tabs} />
    </>
  );
}
