import { PageHeader } from "@/ui/page-header";
import { Tabs } from "@/ui/tabs";
import { AddList } from "./add-list";
import { AddOne } from "./add-one";
import { SendPages } from "./send-pages";

export function AddScreen() {
  const tabs = [
    { id: "one", label: "One shop", content: <AddOne /> },
    { id: "list", label: "A list", content: <AddList /> },
    { id: "own", label: "Your own crawler", content: <SendPages /> },
  ];
  return (
    <>
      <PageHeader back={{ href: "/domains", label: "Domains" }} title="Add shops" />
      <Tabs label="How to add them" tabs={tabs} />
    </>
  );
}
