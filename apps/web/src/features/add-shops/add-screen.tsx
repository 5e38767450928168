import { PageHeader } from "@/ui/page-header";
import { Tabs } from "@/ui/tabs";
import { AddList } from "./add-list";
import { AddOne } from "./add-one";

export function AddScreen() {
  const tabs = [
    { id: "one", label: "One shop", content: <AddOne /> },
    { id: "list", label: "A list", content: <AddList /> },
  ];
  return (
    <>
      <PageHeader back={{ href: "/domains", label: "Domains" }} title="Add shops" />
      <Tabs label="How many" tabs={tabs} />
    </>
  );
}
