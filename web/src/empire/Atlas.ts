/** A nation's sectors and ships at one moment, to be looked up by place and number. */
import type { Schema } from "../api/client";
import type { Grid } from "./Grid";
import type { Position, Sector, Ship } from "./types";

type Holdings = Pick<Schema<"EmpireForecast">, "nation" | "sectors" | "ships"> & { uncertain?: string[] };

export class Atlas {
  readonly nation: Schema<"EmpireOwnNation">;
  readonly sectors: readonly Sector[];
  readonly ships: readonly Ship[];
  readonly #sectorIndexes: Map<number, number>;
  readonly #shipIndexes: Map<number, number>;
  readonly #uncertain: Set<string>;

  constructor(
    private readonly grid: Grid,
    { nation, sectors, ships, uncertain }: Holdings,
  ) {
    this.nation = nation;
    this.sectors = sectors;
    this.ships = ships;
    this.#sectorIndexes = new Map(sectors.map(({ at }, index) => [grid.key(at), index]));
    this.#shipIndexes = new Map(ships.map(({ ship }, index) => [ship, index]));
    this.#uncertain = new Set(uncertain);
  }

  sector(at: Position): Sector | undefined {
    return this.sectors[this.#sectorIndexes.get(this.grid.key(at)) ?? -1];
  }

  ship(number: number): Ship | undefined {
    return this.ships[this.#shipIndexes.get(number) ?? -1];
  }

  /** The same sector or ship at this atlas's moment. */
  find<Holding extends Sector | Ship>(holding: Holding): Holding | undefined {
    return ("ship" in holding ? this.ship(holding.ship) : this.sector(holding.at)) as Holding | undefined;
  }

  /** Whether a field such as `/items/food` depends on dice or on other players. */
  doubts(holding: Sector | Ship, field: string): boolean {
    const object =
      "ship" in holding
        ? `/ships/${this.#shipIndexes.get(holding.ship)}`
        : `/sectors/${this.#sectorIndexes.get(this.grid.key(holding.at))}`;
    return this.#uncertain.has(object) || this.#uncertain.has(object + field);
  }
}
