import { isIPv6 } from "node:net";
import { InputError, messageOf } from "@crawldeck/model/input-error";

export interface Place {
  host: string;
  port: number;
}

export function addressOf({ host, port }: Place): string {
  const shown = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return `http://${shown}:${port}`;
}

export function refuse(error: NodeJS.ErrnoException, { host, port }: Place): never {
  if (error.code === "EADDRINUSE") {
    throw new InputError(
      `Port ${port} on ${host} is already in use. Stop the program that holds it, or choose another with --port.`,
    );
  }
  throw new InputError(
    `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
  );
}
