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

-- What the bearer of a token, or of none, is to a seat. It always gives one row, and Postgres
-- inlines it, so a query can check access and fetch in one round trip.
-- Up to `since_turn`, the seat's private messages are not the bearer's to read.
CREATE FUNCTION access_to_seat(token_hash bytea, game uuid, seat_number smallint)
RETURNS TABLE (access seat_access, user_id uuid, since_turn integer) LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN token_hash IS NOT NULL AND tokens.user_id IS NULL THEN 'unauthenticated'
        WHEN games.id IS NULL THEN 'missing'
        WHEN occupants.seat = seat_number AND coalesce(only_game, game) = game THEN 'holder'
        WHEN NOT can_see(games, CASE WHEN coalesce(only_game, game) = game THEN tokens.user_id END)
            THEN 'missing'
        WHEN games.status = 'finished' THEN 'spectator'
        WHEN token_hash IS NULL THEN 'unauthenticated'
        ELSE 'stranger'
    END::seat_access, tokens.user_id,
    CASE WHEN games.status <> 'finished' THEN occupants.since_turn END
    FROM (SELECT) AS one_row
    LEFT JOIN tokens ON tokens.hash = token_hash
    LEFT JOIN games ON games.id = game AND seat_number BETWEEN 1 AND games.seat_count
    LEFT JOIN occupants ON occupants.game_id = game AND occupants.user_id = tokens.user_id
$$;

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

-- Whether a user may write a seat's orders, which then stays so until the transaction ends. Being
-- volatile, it sees what was committed while it waited, which the calling statement does not.
-- While an early run is planned, only a sender who has locked the game passes, and may call it off.
CREATE FUNCTION pass_gate(
    game uuid, on_timeline integer, for_turn integer, seat_number smallint, sender uuid,
    has_lock boolean
) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(gate_of(game));
    RETURN EXISTS (
        SELECT FROM games JOIN occupants ON occupants.game_id = games.id
        WHERE games.id = game AND games.timeline = on_timeline AND games.turn = for_turn
            AND takes_orders(games) AND occupants.seat = seat_number AND occupants.user_id = sender
            AND (has_lock OR games.due_at IS NULL OR games.due_at = games.deadline)
    );
END
$$;
