import { expect, test } from "vitest";
import { isPrivateAddress } from "./is-private-address";

const PRIVATE = [
  ..."0.0.0.0 127.0.0.2 10.0.0.1 172.31.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1 255.255.255.255".split(" "),
  ...":: ::1 fe80::1%eth0 fd00::1 fec0::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:7f00:1::".split(
    " ",
  ),
  "not an address",
];
const PUBLIC = ["172.32.0.1", "100.128.0.1", "2a00::1", "::ffff:172.32.0.1", "64:ff9b::ac20:1"];

test("only plainly public addresses pass", () => {
  expect([...PRIVATE, ...PUBLIC].filter((address) => !isPrivateAddress(address))).toEqual(PUBLIC);
});
