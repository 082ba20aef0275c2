/** What the friendly codes do that are orders. The forecast warns of one that does nothing where it is. */
import type { Bridge } from "../Bridge";

export type Codes = Record<string, string>;

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** The last character of a code that names a seat. */
const SEAT_MARKS = "123456789ab";

export const PLANET_CODES: Codes = {
  ATT: "Attack foreign ships that have fuel",
  NUK: "Attack foreign ships, with or without fuel",
  bum: "Share the money among foreign ships in orbit",
  dmp: "Scrap the starbase's spare parts",
  con: "Ask for the game's options",
  mf1: "Open all your minefields to ships with this code",
  ...Object.fromEntries(
    DIGITS.map((place) => [`PB${place}`, `Give this base's order build priority ${place}`]),
  ),
};

export function shipCodes(bridge: Bridge): Codes {
  const bySeat = (start: string, what: string): Codes =>
    Object.fromEntries(
      bridge.otherSeats
        .filter((seat) => seat <= SEAT_MARKS.length)
        .map((seat) => [start + SEAT_MARKS[seat - 1], `${what} ${bridge.seatName(seat)}`]),
    );
  return {
    "001": "Fight first: a number sets the order of battle",
    "999": "Fight after lower numbers",
    NTP: "Fight without torpedoes or fighters",
    mkt: "Build torpedoes from the hold",
    lfm: "Beam up materials and build fighters",
    HYP: "Jump toward the waypoint",
    cln: "Have the starbase below clone this ship",
    msc: "Scoop your own mines while sweeping",
    bdm: "Beam down all money",
    btm: "Share money among foreign ships here",
    btt: "Share torpedoes among foreign ships here",
    btf: "Share fighters among foreign ships here",
    nbr: "Tow without boarding",
    pop: "Set off the glory device",
    trg: "Set off the glory device on meeting a cloaked enemy",
    WRS: "Scan for wormholes",
    WRT: "Enter a wormhole",
    NAL: "Stop alchemy and refining",
    alt: "Make or refine only tritanium",
    ald: "Make or refine only duranium",
    alm: "Make or refine only molybdenum",
    nat: "Make or refine all but tritanium",
    nad: "Make or refine all but duranium",
    nam: "Make or refine all but molybdenum",
    mdh: "Lay half of the torpedoes as mines",
    mdq: "Lay a quarter of the torpedoes as mines",
    ...Object.fromEntries(
      [...DIGITS, 10].map((tens) => [`md${tens % 10}`, `Lay at most ${tens}0 torpedoes as mines`]),
    ),
    ...bySeat("mi", "Lay the mines for"),
    ...bySeat("gs", "Give the ship to"),
  };
}
