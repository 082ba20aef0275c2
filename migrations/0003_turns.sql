-- Setups, turns and results never change once written. Their bytes come compressed, so EXTERNAL
-- saves Postgres from trying again.

CREATE TABLE setups (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    gzip bytea NOT NULL,
    digest bytea NOT NULL
);
ALTER TABLE setups ALTER gzip SET STORAGE EXTERNAL;

-- The world as it stands while `turn` takes orders.
CREATE TABLE turns (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    timeline integer NOT NULL,
    turn integer NOT NULL,
    format smallint NOT NULL,
    rules_version integer NOT NULL,
    world bytea NOT NULL,
    digest bytea NOT NULL,
    standings jsonb NOT NULL,
    -- The timeline on which this world was made. A rewind copies it to later ones.
    made_in integer NOT NULL,
    -- The seats that bots played in the turn that made it.
    bots smallint[] NOT NULL,
    -- The hash that its results carry.
    chain bytea NOT NULL,
    published_at timestamptz NOT NULL DEFAULT clock(),
    PRIMARY KEY (game_id, timeline, turn)
);
ALTER TABLE turns ALTER world SET STORAGE EXTERNAL;

-- Each seat's view of that world, as it is served.
CREATE TABLE results (
    game_id uuid NOT NULL,
    timeline integer NOT NULL,
    turn integer NOT NULL,
    seat smallint NOT NULL,
    gzip bytea NOT NULL,
    digest bytea NOT NULL,
    -- What the turn before did to the seat's objects, in the ruleset's own form.
    ledger bytea NOT NULL,
    PRIMARY KEY (game_id, timeline, turn, seat),
    FOREIGN KEY (game_id, timeline, turn) REFERENCES turns ON DELETE CASCADE
);
ALTER TABLE results ALTER gzip SET STORAGE EXTERNAL, ALTER ledger SET STORAGE EXTERNAL;

CREATE TABLE orders (
    game_id uuid NOT NULL,
    timeline integer NOT NULL,
    turn integer NOT NULL,
    seat smallint NOT NULL,
    document text NOT NULL,
    ready boolean NOT NULL,
    sender_id uuid NOT NULL,
    revision integer NOT NULL DEFAULT 1,
    sent_at timestamptz NOT NULL DEFAULT clock(),
    PRIMARY KEY (game_id, timeline, turn, seat),
    FOREIGN KEY (game_id, timeline, turn, seat) REFERENCES results ON DELETE CASCADE
);

CREATE TYPE seat_access AS ENUM ('unauthenticated', 'missing', 'holder', 'spectator', 'stranger');

-- Each game has a gate: order writes share it, and whatever changes the game takes it alone, after
-- the game's row. It is an advisory lock because those queue fairly, whereas a stream of shared
-- row locks can keep a writer waiting for ever and makes SKIP LOCKED pass the game over.
CREATE FUNCTION gate_of(game uuid) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN uuid_hash_extended(game, 0);

-- Waits for the order writes in flight, and holds back others until the transaction ends.
CREATE FUNCTION shut_gate(game uuid) RETURNS void LANGUAGE sql VOLATILE
RETURN pg_advisory_xact_lock(gate_of(game));

CREATE FUNCTION takes_orders(game games) RETURNS boolean LANGUAGE sql VOLATILE
RETURN game.status IN ('running', 'paused') AND NOT game.closed
    AND (game.due_at IS NULL OR game.due_at > clock());

-- Writes a seat's orders if the turn takes them from this sender, which then stays so until the
-- transaction ends. Being volatile, it sees all that was committed before it passed the gate.
-- Gives their revision, 0 if the stored one is not `replaces`, and null if they may not pass.
--
-- Without the game's lock it never waits at the gate, since other games' orders share its
-- statement. And while an early run is planned only the lock's holder passes, who may call it off.
CREATE FUNCTION store_orders(
    game uuid, on_timeline integer, for_turn integer, seat_number smallint, sender uuid,
    new_document text, is_ready boolean, replaces integer, has_lock boolean
) RETURNS integer LANGUAGE plpgsql VOLATILE AS $$
DECLARE
    new_revision integer;
BEGIN
    IF NOT (has_lock OR pg_try_advisory_xact_lock_shared(gate_of(game))) THEN
        RETURN NULL;
    END IF;
    PERFORM FROM games JOIN occupants ON occupants.game_id = games.id
    WHERE games.id = game AND games.timeline = on_timeline AND games.turn = for_turn
        AND takes_orders(games) AND occupants.seat = seat_number AND occupants.user_id = sender
        AND (has_lock OR games.due_at IS NULL OR games.due_at = games.deadline);
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;

    INSERT INTO orders (game_id, timeline, turn, seat, document, ready, sender_id)
    VALUES (game, on_timeline, for_turn, seat_number, new_document, is_ready, sender)
    ON CONFLICT (game_id, timeline, turn, seat) DO UPDATE
    SET document = new_document, ready = is_ready, sender_id = sender,
        revision = orders.revision + 1, sent_at = excluded.sent_at
    WHERE orders.revision = coalesce(replaces, orders.revision)
    RETURNING revision INTO new_revision;
    RETURN coalesce(new_revision, 0);
END
$$;
