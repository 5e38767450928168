import { randomInt } from "node:crypto";
import type { ShopDefinition } from "@crawldeck/demo-shops/shop-definition";
import { type RunningShop, startShop } from "@crawldeck/demo-shops/start-shop";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import type { SavedDemo } from "./saved-demo";

const PORT_TRIES = 20;

/** A shop's port is part of its domain, so a known shop must get the one that it had. */
export async function openShop(definition: ShopDefinition, { storyDay, shops }: SavedDemo): Promise<RunningShop> {
  const known = shops[definition.id];
  for (let attempt = 1; ; attempt++) {
    // Below the range that the system hands out by itself, so the port is likely to be free next time too.
    const port = known?.port ?? randomInt(20_000, 30_000);
    try {
      return await startShop(definition, { port, storyDay, switches: known?.switches });
    } catch (error) {
      if (!known && attempt < PORT_TRIES) continue;
      throw new InputError(
        `The demo shop ${definition.title} cannot listen on port ${port} (${messageOf(error)}). Free that port, or remove the demo and load it again.`,
      );
    }
  }
}
