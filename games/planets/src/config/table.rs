//! Every option, under PHost's name and with PHost's default.
//!
//! A row gives the name, the field, the type and its range, then the default, and last the dialects
//! to which its effect is limited. A list as default goes by race, and its last item
//! serves the remaining races.

use orrery_ruleset::BySeat;

use super::{QueueKind, Scoring, Who};

super::declare::options! {
    for game;

    // The game
    /// Off, everybody plays within the shareware limits.
    "AllowRegisteredFunctions" allow_registered_functions: bool => true;
    /// Whether every seat sees every seat's counts of ships, planets and bases.
    "ScoringMethod" scoring_method: Scoring => Scoring::Compatible;
    /// Opposite edges of the map join.
    "AllowWraparoundMap" allow_wraparound_map: bool => false;
    /// Where they join: lower x, lower y, upper x, upper y. By default the map's edges.
    "WraparoundRectangle" wraparound_rectangle: [i64; 4], 0..=1_000_000 => game.map.edges();
    /// How many ships the game holds. By default one per planet, and at least 500.
    "NumShips" num_ships: i64, 1..=100_000 => game.planets.max(500);
    /// Offers PHost's extra missions.
    "AllowExtendedMissions" allow_extended_missions: bool => true;
    /// Who learns the name of a foreign ship.
    "AllowShipNames" allow_ship_names: Who => Who::Yes;
    /// Orders may carry messages.
    "AllowPlayerMessages" allow_player_messages: bool => true;
    /// A message may hide its sender. By default as `AllowPlayerMessages`.
    "AllowAnonymousMessages" allow_anonymous_messages: bool => allow_player_messages;
    /// Players may make and change alliances.
    "CPEnableAllies" cp_enable_allies: Who => Who::Yes;
    /// Alliances change at the end of the turn, not at its start.
    "DelayAllianceCommands" delay_alliance_commands: bool => false;
    /// To whom ships and planets may be given.
    "CPEnableGive" cp_enable_give: Who => Who::Yes;

    // Planets
    /// What mines yield, in percent.
    "RaceMiningRate" race_mining_rate: BySeat<i64>, 0..=1638 => [70, 200, 100];
    /// What factories and Bovinoids yield, in percent.
    "ProductionRate" production_rate: BySeat<i64>, 0..=32767 => 100, only Phost;
    /// Ore that forms in the ground each turn, in percent of its density.
    "TransuraniumDecayRate" transuranium_decay_rate: i64, 0..=100 => 5;
    /// What taxing colonists yields, in percent.
    "ColonistTaxRate" colonist_tax_rate: BySeat<i64>, 0..=10000 => [200, 100];
    /// What taxing natives yields, in percent. By default as `ColonistTaxRate`.
    "NativeTaxRate" native_tax_rate: BySeat<i64>, 0..=10000 => colonist_tax_rate.clone(), only Phost;
    /// The most tax that one planet pays in a turn.
    "MaxPlanetaryIncome" max_planetary_income: BySeat<i64>, 0..=2_147_483_647 => 5000;
    /// How fast colonists multiply, in percent.
    "RaceGrowthRate" race_growth_rate: BySeat<i64>, 0..=32767 => 100, only Phost;
    /// A planet's temperature limits its population.
    "ClimateLimitsPopulation" climate_limits_population: bool => true;
    /// The share of an overcrowded colony that dies each turn, in percent.
    "ClimateDeathRate" climate_death_rate: BySeat<i64>, 0..=100 => 10;
    /// The share of overcrowded natives that dies each turn, in percent.
    "NativeClimateDeathRate" native_climate_death_rate: i64, 0..=100 => 0, only Phost;
    /// The people that each milder degree adds to an arctic or desert planet's room.
    "MaxColTempSlope" max_col_temp_slope: i64, 0..=32767 => 1000, only Phost;
    /// Supplies keep colonists alive beyond the climate's limit.
    "AllowEatingSupplies" allow_eating_supplies: BySeat<bool> => false;
    /// Crystals and Siliconoids thrive at 100 degrees.
    "CrystalsPreferDeserts" crystals_prefer_deserts: bool => true;
    /// The Crystals' liking for heat follows a sine instead of a line.
    "CrystalSinTempBehavior" crystal_sin_temp_behavior: bool => false, only Phost;
    /// Structures of each kind that fall each turn while there are too many.
    "StructureDecayPerTurn" structure_decay_per_turn: BySeat<i64>, 0..=1000 => 1;
    /// Structures of each kind that fall each turn on an unowned planet.
    "StructureDecayOnUnowned" structure_decay_on_unowned: i64, 0..=1000 => 1;
    /// Native clans that 100 Cyborg clans assimilate in a turn.
    "BorgAssimilationRate" borg_assimilation_rate: BySeat<i64>, 0..=100 => 100;
    /// The least happiness on a planet that was just settled or conquered.
    "MinimumHappiness" minimum_happiness: i64, -300..=100 => 20;
    /// A clan's strength when it attacks.
    "GroundKillFactor" ground_kill_factor: BySeat<i64>, 1..=32767 => [1, 30, 1, 15, 1];
    /// A clan's strength when it defends.
    "GroundDefenseFactor" ground_defense_factor: BySeat<i64>, 1..=32767 => [1, 10, 1, 5, 1];
    /// Fighters that each starbase builds each turn for minerals alone.
    "FreeFighters" free_fighters: BySeat<i64>, 0..=1000 => [0, 0, 0, 0, 0, 0, 0, 10, 0];
    /// The share of minerals that scrap gives back, in percent.
    "RecycleRate" recycle_rate: BySeat<i64>, 0..=100 => 75;
    /// Natives may appear on a planet that has none.
    "AllowNewNatives" allow_new_natives: bool => true;
    /// The chance each turn that a large meteor strikes, in percent.
    "RandomMeteorRate" random_meteor_rate: i64, 0..=100 => 2;
    /// Above 0, this many large meteors strike each turn.
    "LargeMeteorsImpacting" large_meteors_impacting: i64, 0..=500 => 0;
    /// The least neutronium, duranium, tritanium and molybdenum in a meteor, then the most.
    "LargeMeteorOreRanges" large_meteor_ore_ranges: [i64; 8], 0..=32767 => [100, 100, 100, 100, 10000, 9000, 9000, 7000];
    /// Each planet's chance of a meteor shower each turn, in percent.
    "MeteorShowerOdds" meteor_shower_odds: i64, 0..=100 => 0;
    /// The least neutronium, duranium, tritanium and molybdenum in a shower, then the most.
    "MeteorShowerOreRanges" meteor_shower_ore_ranges: [i64; 8], 0..=32767 => [10, 10, 10, 10, 200, 200, 200, 200];

    // Missions and hull functions
    /// Lizards can hiss.
    "AllowHiss" allow_hiss: bool => true;
    /// The happiness that one hissing ship adds.
    "HissEffectRate" hiss_effect_rate: BySeat<i64>, 0..=100 => 5;
    /// The most hissing ships that count at one planet.
    "MaxShipsHissing" max_ships_hissing: i64, 1..=500 => 500, only Phost;
    /// The Federation can refit.
    "AllowSuperRefit" allow_super_refit: bool => true;
    /// Spies can change a planet's friendly code.
    "AllowDeluxeSuperSpy" allow_deluxe_super_spy: bool => true;
    /// The chance that a spy is noticed, in percent.
    "SpyDetectionChance" spy_detection_chance: i64, 0..=100 => 20;
    /// Several ships can pillage one planet in a turn.
    "CumulativePillaging" cumulative_pillaging: bool => true;
    /// The chance that a robber fails, in percent.
    "RobFailureOdds" rob_failure_odds: BySeat<i64>, 0..=100 => 1;
    /// Cloaked ships can be robbed.
    "RobCloakedShips" rob_cloaked_ships: bool => false;
    /// The chance of robbing a cloaked ship, in percent.
    "RobCloakedChance" rob_cloaked_chance: i64, 0..=100 => 0;
    /// Rebels can sabotage planets.
    "AllowRebelGroundAttack" allow_rebel_ground_attack: bool => true;
    /// A Rebel ground attack takes a ship with beams.
    "RGANeedsBeams" rga_needs_beams: bool => false;
    /// A Rebel ground attack works on unowned planets.
    "AllowRGAOnUnowned" allow_rga_on_unowned: bool => false;
    /// The seat's ships can build fighters aboard.
    "AllowBuildFighters" allow_build_fighters: BySeat<bool> => [false, false, false, false, false, false, false, false, true];
    /// If set, it replaces `AllowBuildFighters` for the Robots.
    "RobotsBuildFighters" robots_build_fighters: bool => true;
    /// If set, it replaces `AllowBuildFighters` for the Rebels.
    "RebelsBuildFighters" rebels_build_fighters: bool => true;
    /// If set, it replaces `AllowBuildFighters` for the Colonies.
    "ColoniesBuildFighters" colonies_build_fighters: bool => true;
    /// Ships can beam up clans.
    "AllowBeamUpClans" allow_beam_up_clans: bool => true;
    /// Ships can beam up several goods at once.
    "AllowBeamUpMultiple" allow_beam_up_multiple: bool => true;
    /// Ships without fuel can be seized by towing.
    "AllowBoardingParties" allow_boarding_parties: bool => true;
    /// Privateers can board. By default as `AllowBoardingParties`.
    "AllowPrivateerTowCapture" allow_privateer_tow_capture: bool => allow_boarding_parties;
    /// Crystals can board. By default as `AllowBoardingParties`.
    "AllowCrystalTowCapture" allow_crystal_tow_capture: bool => allow_boarding_parties;
    /// The fuel that a cloak burns each turn per 100 kt of hull.
    "CloakFuelBurn" cloak_fuel_burn: BySeat<i64>, 0..=1000 => 5;
    /// The chance each turn that a cloak fails, in percent.
    "CloakFailureRate" cloak_failure_rate: BySeat<i64>, 0..=100 => 1;
    /// The damage from which a ship cannot cloak.
    "DamageLevelForCloakFail" damage_level_for_cloak_fail: i64, 0..=100 => 1;
    /// The owner is told why a cloak failed.
    "AllowCloakFailMessages" allow_cloak_fail_messages: bool => true;
    /// Anti-cloak ships expose cloaked ones.
    "AllowAntiCloakShips" allow_anti_cloak_ships: bool => true;
    /// Anti-cloak ships spare their owner's and allied ships.
    "AlternativeAntiCloak" alternative_anti_cloak: bool => false;
    /// Anti-cloak ships never expose the seat's ships.
    "AntiCloakImmunity" anti_cloak_immunity: BySeat<bool> => [true, true, true, false];
    /// The damage from which an anti-cloak ship exposes nothing.
    "DamageLevelForAntiCloakFail" damage_level_for_anti_cloak_fail: i64, 0..=100 => 20;
    /// Alchemy ships and refineries work.
    "AllowAlchemy" allow_alchemy: bool => true;
    /// Advanced refineries work.
    "AllowAdvancedRefinery" allow_advanced_refinery: bool => true;
    /// Terraformers work.
    "AllowScienceMissions" allow_science_missions: bool => true;
    /// The degrees by which one ship changes a climate in a turn.
    "TerraformRate" terraform_rate: BySeat<i64>, 1..=100 => 1, only Phost;
    /// The damage from which a ship cannot terraform.
    "DamageLevelForTerraformFail" damage_level_for_terraform_fail: i64, 0..=100 => 100;
    /// Casino ships earn money.
    "AllowGamblingShips" allow_gambling_ships: bool => true;
    /// Glory devices go off.
    "AllowGloryDevice" allow_glory_device: bool => true;
    /// Bioscanners find natives.
    "AllowBioscanners" allow_bioscanners: bool => true;
    /// Imperial assault ships take a planet with ten clans.
    "AllowImperialAssault" allow_imperial_assault: bool => true;

    // Sensors
    /// How far ships and planets see foreign ships.
    "ScanRange" scan_range: BySeat<i64>, 0..=32767 => 300;
    /// How far a sensor sweep reaches.
    "SensorRange" sensor_range: BySeat<i64>, 0..=32767 => 200;
    /// How far dark sense reaches. By default as `SensorRange`.
    "DarkSenseRange" dark_sense_range: BySeat<i64>, 0..=32767 => sensor_range.clone();
    /// How far a minesweeper finds minefields. By default as `SensorRange`.
    "MineScanRange" mine_scan_range: BySeat<i64>, 0..=32767 => sensor_range.clone();
    /// The defense posts that hide a planet from sensors.
    "DefenseForUndetectable" defense_for_undetectable: i64, 0..=32767 => 15, only Phost;
    /// The defense posts that hide a planet's natives.
    "DefenseToBlockBioscan" defense_to_block_bioscan: i64, 0..=32767 => 20;
    /// The factories from which sensors can find a planet.
    "FactoriesForDetectable" factories_for_detectable: i64, 0..=32767 => 15, only Phost;
    /// The mines from which sensors can find a planet.
    "MinesForDetectable" mines_for_detectable: i64, 0..=32767 => 20, only Phost;

    // Movement
    /// A ship with an empty tank can still creep.
    "AllowNoFuelMovement" allow_no_fuel_movement: bool => true;
    /// A ship grows lighter as it burns fuel.
    "UseAccurateFuelModel" use_accurate_fuel_model: bool => false, only Phost;
    /// The fuel that every ship burns each turn per 100 kt of hull.
    "FuelUsagePerTurnFor100KT" fuel_usage_per_turn_for_100_kt: BySeat<i64>, 0..=100 => 0;
    /// The fuel that a ramscoop gathers per light year.
    "RamScoopFuelPerLY" ram_scoop_fuel_per_ly: i64, 0..=100 => 2;
    /// Planets pull in the ships that stop near them.
    "AllowGravityWells" allow_gravity_wells: bool => true;
    /// How far a warp well reaches.
    "GravityWellRange" gravity_well_range: i64, 0..=32767 => 3, only Phost;
    /// A warp well is a circle instead of a square.
    "RoundGravityWells" round_gravity_wells: bool => false, only Phost;
    /// Hyperdrives work.
    "AllowHyperWarps" allow_hyper_warps: bool => true;
    /// Warp wells catch ships after a jump too. By default as `AllowGravityWells`.
    "AllowHyperjumpGravWells" allow_hyperjump_grav_wells: bool => allow_gravity_wells, only Phost;
    /// The damage from which a ship cannot jump.
    "DamageLevelForHyperjumpFail" damage_level_for_hyperjump_fail: i64, 0..=100 => 100;
    /// Chunnels work.
    "AllowChunneling" allow_chunneling: bool => true;
    /// A chunnel may lead to an ally's ship.
    "AllowAlliedChunneling" allow_allied_chunneling: bool => true, only Phost;
    /// The length of the shortest chunnel.
    "MinimumChunnelDistance" minimum_chunnel_distance: i64, 0..=5000 => 100, only Phost | Nu;
    /// The damage from which a ship cannot chunnel.
    "DamageLevelForChunnelFail" damage_level_for_chunnel_fail: i64, 0..=100 => 100, only Phost;
    /// A ship with one engine can tow.
    "AllowOneEngineTowing" allow_one_engine_towing: bool => false;
    /// Cloaked foreign ships can be towed.
    "AllowTowCloakedShips" allow_tow_cloaked_ships: bool => false;
    /// Own ships never resist a tow; with `allies`, nor do allied ones.
    "TowedShipsCooperate" towed_ships_cooperate: Who => Who::Yes, only Phost;
    /// A ship flies on by itself when its tower runs dry or is lost.
    "TowedShipsBreakFree" towed_ships_break_free: bool => false, only Phost;
    /// The ship with the greater tow strength wins a tow.
    "AllowAlternativeTowing" allow_alternative_towing: bool => false, only Phost;
    /// What engines add to tow strength.
    "TowStrengthEngineScale" tow_strength_engine_scale: BySeat<i64>, 0..=1000 => 1, only Phost;
    /// What distance adds to tow strength.
    "TowStrengthDistanceScale" tow_strength_distance_scale: BySeat<i64>, 0..=1000 => 19, only Phost;
    /// The most ion storms at one time.
    "IonStormActivity" ion_storm_activity: i64, 0..=50 => 0;
    /// Ion storms hide minefields.
    "IonStormsHideMines" ion_storms_hide_mines: bool => true;
    /// The map's wormholes are open.
    "AllowWormholes" allow_wormholes: bool => true;
    /// How far a scan finds wormholes for certain.
    "WrmScanRange" wrm_scan_range: BySeat<i64>, 0..=10000 => 100;
    /// How far an end drifts toward its goal each turn.
    "WrmDisplacement" wrm_displacement: i64, 0..=2000 => 1;
    /// How far it drifts at random.
    "WrmRandDisplacement" wrm_rand_displacement: i64, 0..=2000 => 0;
    /// The mass that a wormhole gains each turn.
    "WrmMassAdd" wrm_mass_add: i64, -10000..=10000 => 0;
    /// The mass that it gains or loses at random.
    "WrmRandMass" wrm_rand_mass: i64, 0..=10000 => 0;
    /// The stability that a wormhole gains each turn, in tenths.
    "WrmStabilityAddX10" wrm_stability_add_x10: i64, -1000..=1000 => 0;
    /// The stability that it gains or loses at random.
    "WrmRandStability" wrm_rand_stability: i64, 0..=100 => 0;
    /// The power of its mass that gives an end's width, in hundredths.
    "WrmEntryPowerX100" wrm_entry_power_x100: i64, 0..=100 => 25;
    /// Only ships with the code `WRT` enter wormholes.
    "WrmVoluntaryTravel" wrm_voluntary_travel: bool => true;
    /// The warp by which a passage's fuel is reckoned.
    "WrmTravelWarpSpeed" wrm_travel_warp_speed: i64, 0..=9 => 9;
    /// A passage costs the fuel of its length divided by this.
    "WrmTravelDistDivisor" wrm_travel_dist_divisor: i64, 1..=32767 => 100;
    /// A cloak holds through a passage.
    "WrmTravelCloaked" wrm_travel_cloaked: bool => false;

    // Minefields
    /// Mines can be laid.
    "AllowMinefields" allow_minefields: bool => true;
    /// Webs can be laid. By default as `AllowMinefields`.
    "AllowWebMines" allow_web_mines: bool => allow_minefields;
    /// How many minefields the game holds. By default one per planet, and at least 500.
    "NumMinefields" num_minefields: i64, 0..=100_000 => game.planets.max(500);
    /// How many minefields one seat may have.
    "MaximumMinefieldsPerPlayer" maximum_minefields_per_player: BySeat<i64>, 0..=100_000 => 10000;
    /// Laying mines for another seat takes its mine level of alliance.
    "MineIdNeedsPermission" mine_id_needs_permission: bool => false;
    /// The mines in a torpedo, in percent of its type squared.
    "UnitsPerTorpRate" units_per_torp_rate: BySeat<i64>, 0..=32767 => [100, 100, 100, 100, 100, 100, 100, 100, 400, 100];
    /// The web mines in a torpedo, in percent of its type squared. By default as `UnitsPerTorpRate`.
    "UnitsPerWebRate" units_per_web_rate: BySeat<i64>, 0..=32767 => units_per_torp_rate.clone();
    /// The radius of the largest minefield.
    "MaximumMinefieldRadius" maximum_minefield_radius: BySeat<i64>, 0..=32767 => 150;
    /// The radius of the largest web. By default as `MaximumMinefieldRadius`.
    "MaximumWebMinefieldRadius" maximum_web_minefield_radius: BySeat<i64>, 0..=32767 => maximum_minefield_radius.clone();
    /// The share of a minefield that is lost each turn, in percent.
    "MineDecayRate" mine_decay_rate: BySeat<i64>, 0..=100 => 5;
    /// The share of a web that is lost each turn, in percent. By default as `MineDecayRate`.
    "WebMineDecayRate" web_mine_decay_rate: BySeat<i64>, 0..=100 => mine_decay_rate.clone();
    /// Hostile fields that overlap destroy each other's mines.
    "AllowMinesDestroyMines" allow_mines_destroy_mines: bool => true;
    /// So do a minefield and a web.
    "AllowMinesDestroyWebs" allow_mines_destroy_webs: bool => false;
    /// Fields also explode each time that one is laid.
    "AlternativeMinesDestroyMines" alternative_mines_destroy_mines: bool => false;
    /// How far from a minefield's edge beams sweep it.
    "MineSweepRange" mine_sweep_range: BySeat<i64>, 0..=32767 => 10;
    /// How far from a web's edge beams sweep it.
    "WebMineSweepRange" web_mine_sweep_range: BySeat<i64>, 0..=32767 => 5;
    /// A beam sweeps this many mines, times its type squared.
    "MineSweepRate" mine_sweep_rate: BySeat<i64>, 0..=32767 => 4;
    /// A beam sweeps this many web mines, times its type squared.
    "WebMineSweepRate" web_mine_sweep_rate: BySeat<i64>, 0..=32767 => 3;
    /// How far from a field's edge fighters sweep it.
    "FighterSweepRange" fighter_sweep_range: BySeat<i64>, 0..=32767 => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100];
    /// The mines that one fighter sweeps.
    "FighterSweepRate" fighter_sweep_rate: BySeat<i64>, 0..=32767 => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 20];
    /// Colonial fighters sweep webs too.
    "AllowColoniesSweepWebs" allow_colonies_sweep_webs: bool => false;
    /// The chance of a mine hit per light year, in percent.
    "MineHitOdds" mine_hit_odds: BySeat<i64>, 0..=100 => 1;
    /// The chance of a web hit per light year, in percent.
    "WebMineHitOdds" web_mine_hit_odds: BySeat<i64>, 0..=100 => 5;
    /// A cloaked ship's chance of a mine hit per light year, in tenths of a percent.
    "MineHitOddsWhenCloakedX10" mine_hit_odds_when_cloaked_x10: BySeat<i64>, 0..=1000 => 5;
    /// What each warp below 9 takes off the chance of a mine hit, in hundredths.
    "MineOddsWarpBonusX100" mine_odds_warp_bonus_x100: BySeat<i64>, 0..=10000 => 0, only Phost;
    /// What each warp below 9 takes off the chance of a web hit, in hundredths.
    "WebMineOddsWarpBonusX100" web_mine_odds_warp_bonus_x100: BySeat<i64>, 0..=10000 => 0, only Phost;
    /// What each warp below 9 takes off a cloaked ship's chance, in hundredths.
    "CloakMineOddsWarpBonusX100" cloak_mine_odds_warp_bonus_x100: BySeat<i64>, 0..=10000 => 0, only Phost;
    /// Up to this warp a ship hits no mine.
    "MineTravelSafeWarp" mine_travel_safe_warp: BySeat<i64>, 0..=9 => 0, only Phost;
    /// Up to this warp a ship hits no web. By default as `MineTravelSafeWarp`.
    "WebMineTravelSafeWarp" web_mine_travel_safe_warp: BySeat<i64>, 0..=9 => mine_travel_safe_warp.clone(), only Phost;
    /// Up to this warp a cloaked ship hits no mine. By default as `MineTravelSafeWarp`.
    "CloakedMineTravelSafeWarp" cloaked_mine_travel_safe_warp: BySeat<i64>, 0..=9 => mine_travel_safe_warp.clone(), only Phost;
    /// The damage that a mine does to a hull of 100 kt.
    "MineHitDamageFor100KT" mine_hit_damage_for_100_kt: i64, 0..=327 => 100, only Phost;
    /// The damage that a web does to a hull of 100 kt.
    "WebHitDamageFor100KT" web_hit_damage_for_100_kt: i64, 0..=327 => 10, only Phost;
    /// From this hull tech a mine hit costs no distance. With 0, damage slows every ship.
    "HullTechNotSlowedByMines" hull_tech_not_slowed_by_mines: i64, 0..=11 => 7;
    /// The fuel that a web drains each turn.
    "WebDrainFuelLoss" web_drain_fuel_loss: i64, 0..=32767 => 25;
    /// The least fuel that a web hit costs.
    "WebHitFuelLoss" web_hit_fuel_loss: i64, 0..=32767 => 50;

    // The build queue and activity points
    /// How build orders wait for a free ship slot.
    "BuildQueue" build_queue: QueueKind => QueueKind::Pal;
    /// The codes `PB1` to `PB9` work.
    "AllowPriorityBuild" allow_priority_build: bool => true;
    /// Whose activity level a seat sees besides its own.
    "BuildPointReport" build_point_report: Who => Who::Allies;
    /// The code `cln` works.
    "AllowShipCloning" allow_ship_cloning: bool => true;
    /// The money for a clone, in percent of the list price.
    "ShipCloneCostRate" ship_clone_cost_rate: BySeat<i64>, 0..=32767 => [200, 200, 200, 200, 32767, 200, 32767, 200], only Phost;
    /// The points for a priority build per 100 kt of hull.
    "PBPCostPer100KT" pbp_cost_per_100_kt: BySeat<i64>, 0..=10000 => 200;
    /// The least points for a priority build.
    "PBPMinimumCost" pbp_minimum_cost: BySeat<i64>, 0..=10000 => 400;
    /// The points for a priority clone, in percent of those for a build.
    "PBPCloneCostRate" pbp_clone_cost_rate: BySeat<i64>, 0..=10000 => 200;
    /// What the activity level adds to a new entry's priority.
    "SBQNewBuildPALBoost" sbq_new_build_pal_boost: BySeat<i64>, 0..=100 => 1;
    /// What the turn's points add to a waiting entry's priority.
    "SBQBuildPALBoost" sbq_build_pal_boost: BySeat<i64>, 0..=100 => 1;
    /// That gain is divided by the seat's entries to this power, in hundredths.
    "SBQBoostExpX100" sbq_boost_exp_x100: BySeat<i64>, -200..=200 => 0;
    /// The priority that an entry gains in a turn of waiting.
    "SBQPointsForAging" sbq_points_for_aging: BySeat<i64>, 0..=10000 => 1200;
    /// The priority that changing a build order costs.
    "SBQBuildChangePenalty" sbq_build_change_penalty: BySeat<i64>, -2_147_483_647..=2_147_483_647 => 2_147_483_647;
    /// The share of priority that changing a build order costs, in percent.
    "BuildChangeRelativePenalty" build_change_relative_penalty: BySeat<i64>, 0..=100 => 100;
    /// The share of the activity level that is lost each turn, in percent.
    "PALDecayPerTurn" pal_decay_per_turn: BySeat<i64>, 0..=100 => 20;
    /// The share of a seat's points that counts for priority, in percent.
    "PALPlayerRate" pal_player_rate: BySeat<i64>, 0..=100 => 100;
    /// Points for starting a battle.
    "PALCombatAggressor" pal_combat_aggressor: BySeat<i64>, 0..=100 => 0;
    /// Points per 10 kt damaged as the attacker.
    "PALAggressorPointsPer10KT" pal_aggressor_points_per_10_kt: BySeat<i64>, 0..=100 => 2;
    /// Points per 10 kt damaged as the defender.
    "PALOpponentPointsPer10KT" pal_opponent_points_per_10_kt: BySeat<i64>, 0..=100 => 2;
    /// Points per 10 kt destroyed as the attacker.
    "PALAggressorKillPointsPer10KT" pal_aggressor_kill_points_per_10_kt: BySeat<i64>, 0..=100 => 10;
    /// Points per 10 kt destroyed as the defender.
    "PALOpponentKillPointsPer10KT" pal_opponent_kill_points_per_10_kt: BySeat<i64>, 0..=100 => 10;
    /// The share of a planet's mass that earns points, in percent.
    "PALCombatPlanetScaling" pal_combat_planet_scaling: BySeat<i64>, 0..=200 => 50;
    /// The share of its mass that earns points if it has a starbase, in percent.
    "PALCombatBaseScaling" pal_combat_base_scaling: BySeat<i64>, 0..=200 => 80;
    /// Points go by a ship's mass in combat, not by its hull's.
    "PALIncludesESB" pal_includes_esb: BySeat<bool> => true;
    /// Points per 10 crew killed in capturing a ship.
    "PALShipCapturePer10Crew" pal_ship_capture_per_10_crew: BySeat<i64>, 0..=100 => 5;
    /// Points per 10 crew of a boarded ship.
    "PALBoardingPartyPer10Crew" pal_boarding_party_per_10_crew: BySeat<i64>, 0..=100 => 3;
    /// Points per 10 kt destroyed by mines.
    "PALShipMinekillPer10KT" pal_ship_minekill_per_10_kt: BySeat<i64>, 0..=100 => 0;
    /// Points per 10 kt of own hulls scrapped.
    "PALRecyclingPer10KT" pal_recycling_per_10_kt: BySeat<i64>, 0..=100 => 4;
    /// Points for setting off a glory device.
    "PALGloryDevice" pal_glory_device: BySeat<i64>, 0..=1000 => 100;
    /// Points per 10 kt of the ship that carried it.
    "PALGloryDevicePer10KT" pal_glory_device_per_10_kt: BySeat<i64>, 0..=100 => 0;
    /// Points per 10 kt that it damages.
    "PALGloryDamagePer10KT" pal_glory_damage_per_10_kt: BySeat<i64>, 0..=100 => 2;
    /// Points per 10 kt that it destroys.
    "PALGloryKillPer10KT" pal_glory_kill_per_10_kt: BySeat<i64>, 0..=100 => 0;
    /// Points per 100 defending clans killed on the ground.
    "PALGroundAttackPer100Clans" pal_ground_attack_per_100_clans: BySeat<i64>, 0..=100 => 100;
    /// Points for an imperial assault.
    "PALImperialAssault" pal_imperial_assault: BySeat<i64>, 0..=100 => 100;
    /// Points for a Rebel ground attack.
    "PALRGA" pal_rga: BySeat<i64>, 0..=100 => 10;
    /// Points for pillaging.
    "PALPillage" pal_pillage: BySeat<i64>, 0..=100 => 10;

    // Who fights, and with what
    /// Planets with the code `ATT` or `NUK` attack ships.
    "AllowPlanetAttacks" allow_planet_attacks: bool => true;
    /// Cloaked ships can attack.
    "AllowCloakedShipsAttack" allow_cloaked_ships_attack: bool => true;
    /// An interceptor with a cloaking device fights its quarry first.
    "AllowInterceptAttack" allow_intercept_attack: bool => true;
    /// Planets can attack Fascist ships.
    "PlanetsAttackKlingons" planets_attack_klingons: bool => false;
    /// Planets can attack Rebel ships.
    "PlanetsAttackRebels" planets_attack_rebels: bool => false;
    /// Federation ships fight with more mass, and with every weapon despite damage.
    "AllowFedCombatBonus" allow_fed_combat_bonus: bool => true;
    /// Engines add to a ship's mass in combat.
    "AllowEngineShieldBonus" allow_engine_shield_bonus: bool => false;
    /// They do so against planets too.
    "AllowESBonusAgainstPlanets" allow_es_bonus_against_planets: bool => true, only Phost;
    /// The mass that they add, in percent of one engine's price.
    "EngineShieldBonusRate" engine_shield_bonus_rate: BySeat<i64>, 0..=100 => 0;
    /// The bays that a carrier has in combat beyond its hull's.
    "ExtraFighterBays" extra_fighter_bays: BySeat<i64>, -20..=20 => [3, 0], only Phost;
    /// Planets fire torpedoes.
    "PlanetsHaveTubes" planets_have_tubes: bool => false, only Phost;
    /// The torpedoes that a planet has for each launcher.
    "PlanetaryTorpsPerTube" planetary_torps_per_tube: BySeat<i64>, 0..=100 => 3, only Phost;
    /// A planet also fires its starbase's torpedoes.
    "UseBaseTorpsInCombat" use_base_torps_in_combat: BySeat<bool> => true, only Phost;
    /// The share of natives that outlives a planet's conquest, in percent.
    "NativeCombatSurvivalRate" native_combat_survival_rate: i64, 0..=100 => 75;

    // The PHost battle, with distances in metres
    /// Hits do fractional damage, and torpedoes are not doubled.
    "AllowAlternativeCombat" allow_alternative_combat: bool => false, only Phost;
    /// Beams prefer fighters that are still attacking.
    "FireOnAttackFighters" fire_on_attack_fighters: bool => false, only Phost;
    /// The closest that two units come.
    "StandoffDistance" standoff_distance: i64, 3000..=60000 => 3000, only Phost;
    /// How far a ship moves in a tick.
    "ShipMovementSpeed" ship_movement_speed: BySeat<i64>, 1..=10000 => 75, only Phost;
    /// A beam gains less than this in a tick, of a full charge of 1000.
    "BeamRechargeRate" beam_recharge_rate: BySeat<i64>, 0..=16384 => 8, only Phost;
    /// What a beam's power adds to that, in percent.
    "BeamRechargeBonus" beam_recharge_bonus: BySeat<i64>, -4095..=4095 => 0, only Phost;
    /// A beam's chance to hit, in percent.
    "BeamHitOdds" beam_hit_odds: BySeat<i64>, 0..=100 => 100, only Phost;
    /// What a beam's power adds to that, in percent.
    "BeamHitBonus" beam_hit_bonus: BySeat<i64>, -4095..=4095 => 0, only Phost;
    /// How far beams fire at the enemy unit.
    "BeamFiringRange" beam_firing_range: BySeat<i64>, 0..=100_000 => 20000, only Phost;
    /// The charge from which a beam fires at the enemy unit.
    "BeamHitShipCharge" beam_hit_ship_charge: BySeat<i64>, 0..=1000 => 600, only Phost;
    /// The charge from which a beam fires at a fighter.
    "BeamHitFighterCharge" beam_hit_fighter_charge: BySeat<i64>, 0..=1000 => 500, only Phost;
    /// How far beams fire at fighters.
    "BeamHitFighterRange" beam_hit_fighter_range: BySeat<i64>, 0..=100_000 => 100_000, only Phost;
    /// A launcher gains less than this in a tick, of a full charge of 1000.
    "TubeRechargeRate" tube_recharge_rate: BySeat<i64>, 0..=16384 => 45, only Phost;
    /// What a torpedo's power adds to that, in percent.
    "TubeRechargeBonus" tube_recharge_bonus: BySeat<i64>, -4095..=4095 => 0, only Phost;
    /// A torpedo's chance to hit, in percent.
    "TorpHitOdds" torp_hit_odds: BySeat<i64>, 0..=100 => 65, only Phost;
    /// What a torpedo's power adds to that, in percent.
    "TorpHitBonus" torp_hit_bonus: BySeat<i64>, -4095..=4095 => 0, only Phost;
    /// How far torpedoes fly.
    "TorpFiringRange" torp_firing_range: BySeat<i64>, 0..=100_000 => 30000, only Phost;
    /// A bay gains less than this in a tick, of a full charge of 1000.
    "BayRechargeRate" bay_recharge_rate: BySeat<i64>, 0..=16384 => 52, only Phost;
    /// What each of the unit's bays adds to that.
    "BayRechargeBonus" bay_recharge_bonus: BySeat<i64>, -500..=500 => 2, only Phost;
    /// The least ticks between two launches.
    "BayLaunchInterval" bay_launch_interval: BySeat<i64>, 1..=10000 => 3, only Phost;
    /// The most fighters that are out at once.
    "MaxFightersLaunched" max_fighters_launched: BySeat<i64>, 0..=50 => 19, only Phost;
    /// How far a fighter moves in a tick.
    "FighterMovementSpeed" fighter_movement_speed: BySeat<i64>, 1..=10000 => 235, only Phost;
    /// How far a fighter fires.
    "FighterFiringRange" fighter_firing_range: BySeat<i64>, 0..=100_000 => 3000, only Phost;
    /// How often a fighter fires before it returns.
    "StrikesPerFighter" strikes_per_fighter: BySeat<i64>, 1..=100 => 7, only Phost;
    /// A fighter's power against crew.
    "FighterBeamKill" fighter_beam_kill: BySeat<i64>, 1..=1000 => 2, only Phost;
    /// A fighter's power against shields and hull.
    "FighterBeamExplosive" fighter_beam_explosive: BySeat<i64>, 1..=1000 => 2, only Phost;
    /// A fighter's chance to down one that it meets, in percent.
    "FighterKillOdds" fighter_kill_odds: BySeat<i64>, 0..=50 => 20, only Phost;
    /// How much hits wear down the seat's shields.
    "ShieldDamageScaling" shield_damage_scaling: BySeat<i64>, 0..=32767 => 80, only Phost;
    /// How much hits damage the seat's hulls.
    "HullDamageScaling" hull_damage_scaling: BySeat<i64>, 0..=32767 => 80, only Phost;
    /// How much hits kill the seat's crews.
    "CrewKillScaling" crew_kill_scaling: BySeat<i64>, 0..=32767 => 80, only Phost;
}
