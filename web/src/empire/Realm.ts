/** All that a nation knows in one turn: as it began, as the draft leaves it, and as it is forecast. */
import { computed } from "@preact/signals";
import type { Schema } from "../api/client";
import type { Turn } from "../play/Turn";
import { keysOf } from "../ui/names";
import { Atlas } from "./Atlas";
import { DESIGNATIONS } from "./designations";
import { Grid, neighbors } from "./Grid";
import type { Position, Sector, SectorType, Ship, Sighting } from "./types";

export class Realm {
  readonly grid: Grid;
  readonly view: Schema<"EmpireView">;
  readonly settings: Schema<"EmpireSettings">;
  readonly tables: Schema<"EmpireTables">;
  /** As the turn began. */
  readonly start: Atlas;
  readonly #sightings: Map<number, Sighting>;
  readonly #specs: Map<SectorType, Schema<"EmpireSectorSpec">>;

  readonly #now = computed((): Atlas => {
    const forecast = this.turn.preview.latest.value?.forecast;
    return forecast ? new Atlas(this.grid, forecast) : this.start;
  });
  readonly #next = computed((): Atlas | undefined => {
    const forecast = this.turn.outlook.latest.value?.forecast;
    return forecast && new Atlas(this.grid, forecast);
  });

  constructor(private readonly turn: Turn<"empire">) {
    const { setup, view } = turn;
    this.grid = new Grid(setup.width, setup.height);
    this.view = view;
    this.settings = setup.settings;
    this.tables = setup.tables;
    this.start = new Atlas(this.grid, view);
    this.#sightings = new Map(view.sightings.map((sighting) => [this.grid.key(sighting.at), sighting]));
    this.#specs = new Map(setup.tables.sector_types.map((spec) => [spec.type, spec]));
  }

  /** As the draft and the governors leave it. */
  get now(): Atlas {
    return this.#now.value;
  }

  /** An earlier turn has no forecast. */
  get next(): Atlas | undefined {
    return this.#next.value;
  }

  get plans(): Schema<"EmpirePlans"> | undefined {
    return this.turn.preview.latest.value?.forecast.plans ?? undefined;
  }

  get warnings(): Schema<"EmpireWarning">[] {
    return this.turn.outlook.latest.value?.forecast.warnings ?? [];
  }

  get isInSanctuary(): boolean {
    return this.now.sectors.some(({ type }) => type === "sanctuary");
  }

  /** What a sector can be made into. */
  get designable(): Schema<"EmpireSectorSpec">[] {
    return keysOf(DESIGNATIONS)
      .flatMap((type) => this.spec(type) ?? [])
      .filter((spec) => spec.designable);
  }

  /** Of a sector that was not the nation's as the turn began. */
  sighting(at: Position): Sighting | undefined {
    return this.#sightings.get(this.grid.key(at));
  }

  isOld(sighting: Sighting): boolean {
    return sighting.turn !== this.view.turn;
  }

  /** As the turn began. */
  typeAt(at: Position): SectorType | undefined {
    return (this.start.sector(at) ?? this.sighting(at))?.type;
  }

  isFreeLand(at: Position): boolean {
    const sighting = this.sighting(at);
    return sighting !== undefined && sighting.type !== "sea" && !sighting.owner;
  }

  isCoastal(at: Position): boolean {
    return neighbors(at).some((beside) => this.typeAt(beside) === "sea");
  }

  spec(type: SectorType): Schema<"EmpireSectorSpec"> | undefined {
    return this.#specs.get(type);
  }

  shipSpec({ type }: Pick<Ship, "type">): Schema<"EmpireShipSpec"> | undefined {
    return this.tables.ship_types.find((spec) => spec.type === type);
  }

  /** Where a ship lies before it sails. */
  berth(ship: number): Position | undefined {
    return (this.start.ship(ship) ?? this.now.ship(ship))?.at;
  }

  /** 0 if it is not fit to fire. */
  gunRange(gunner: Sector | Ship): number {
    const { ships = [], fortresses = [] } = this.plans ?? {};
    const plan =
      "ship" in gunner
        ? ships.find(({ ship }) => ship === gunner.ship)
        : fortresses.find(({ at }) => this.grid.same(at, gunner.at));
    return plan?.gun_range ?? 0;
  }

  shipsAt(at: Position): Ship[] {
    return this.now.ships.filter(({ ship }) => this.grid.same(this.berth(ship), at));
  }

  foreignShipsAt(at: Position): Schema<"EmpireShipSighting">[] {
    return this.view.foreign_ships.filter((ship) => this.grid.same(ship.at, at));
  }

  nationName(seat: number): string {
    const holder = this.turn.game.value.seats[seat - 1];
    const who = seat === this.view.seat ? "you" : (holder?.player ?? (holder?.bot ? "bot" : undefined));
    return who ? `Nation ${seat} (${who})` : `Nation ${seat}`;
  }

  /** The entries of last turn's reasons for one figure of a sector, a ship or, without either, the nation. */
  async reasons(field: string, of?: { at: Position; ship?: number }): Promise<Schema<"EmpireExplanation">[]> {
    const { nation, sectors, ships } = await this.turn.reasons();
    let found: Schema<"EmpireNationReasons"> | undefined = nation;
    if (of?.ship !== undefined) found = ships.find(({ ship }) => ship === of.ship);
    else if (of) found = sectors.find(({ at }) => this.grid.same(at, of.at));
    return found?.entries.filter((entry) => entry.field === field) ?? [];
  }
}
