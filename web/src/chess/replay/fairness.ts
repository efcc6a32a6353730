// An independent check of the server's dice. The hashes come from a library, since browsers withhold their own over
// plain HTTP.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Schemas } from "../../api/client";

type History = Schemas["GameHistory"];

/** Bytes from here up would favour the low faces. */
const FAIR_BYTES = 252;

function u32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function lengthPrefixed(text: string): Uint8Array {
  const bytes = utf8ToBytes(text);
  return concatBytes(u32(bytes.length), bytes);
}

function roll({ seed, clientSeeds }: History["fairness"], number: number): number[] {
  const prefix = concatBytes(lengthPrefixed(clientSeeds.white), lengthPrefixed(clientSeeds.black), u32(0), u32(number));
  const dice: number[] = [];
  for (let block = 0; dice.length < 3; block++) {
    const bytes = hmac(sha256, hexToBytes(seed), concatBytes(prefix, u32(block)));
    dice.push(...bytes.filter((byte) => byte < FAIR_BYTES).map((byte) => (byte % 6) + 1));
  }
  return dice.slice(0, 3);
}

/** What is wrong with a game's dice, or nothing if they are what its seeds decided. */
export function findFault({ fairness, turns }: History): string | undefined {
  if (bytesToHex(sha256(hexToBytes(fairness.seed))) !== fairness.commit) {
    return "The server’s seed is not the one that it committed to.";
  }
  const wrong = turns.findIndex(({ dice }, number) => dice.join() !== roll(fairness, number).join());
  return wrong < 0 ? undefined : `The roll of turn ${wrong + 1} is not what the seeds give.`;
}
