import { NotificationSettings } from "@/features/notifications/notification-settings";
import { PageHeader } from "@/ui/page-header";
import { Tabs } from "@/ui/tabs";
import { Workers } from "./workers";

export function SettingsScreen() {
  const tabs = [
    { id: "notifications", label: "Notifications", content: <NotificationSettings /> },
    { id: "workers", label: "Workers", content: <Workers /> },
  ];
  return (
    <>
      <PageHeader title="Settings" />
      <Tabs label="Settings" tabs={tabs} />
    </>
  );
}
