import { useCaller } from "@/api/account";
import { useAccessTabs } from "@/features/access/use-access-tabs";
import { ConfigSettings } from "@/features/config/config-settings";
import { NotificationSettings } from "@/features/notifications/notification-settings";
import { RetentionSettings } from "@/features/retention/retention-settings";
import { PageHeader } from "@/ui/page-header";
import { Tabs } from "@/ui/tabs";
import { Workers } from "./workers";

export function SettingsScreen() {
  const isAdmin = useCaller()?.role === "admin";
  const tabs = [
    { id: "notifications", label: "Notifications", content: <NotificationSettings /> },
    { id: "retention", label: "Retention and storage", content: <RetentionSettings /> },
    { id: "workers", label: "Workers", content: <Workers /> },
    ...(isAdmin ? [{ id: "config", label: "Configuration", content: <ConfigSettings /> }] : []),
    ...useAccessTabs(),
  ];
  return (
    <>
      <PageHeader title="Settings" />
      <Tabs label="Settings" tabs={tabs} />
    </>
  );
}
