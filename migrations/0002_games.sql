CREATE TYPE game_status AS ENUM ('lobby', 'running', 'paused', 'halted', 'finished');

CREATE TABLE games (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- The order of creation, by which lists are paged.
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    -- The name without case or Unicode form, for searching.
    folded_name text NOT NULL,
    ruleset text NOT NULL,
    host_id uuid NOT NULL REFERENCES users,
    -- The game counts against its creator's quota, with this many planets or sectors.
    creator_id uuid NOT NULL REFERENCES users,
    places integer NOT NULL,
    seat_count smallint NOT NULL CHECK (seat_count BETWEEN 1 AND 255),
    schedule jsonb NOT NULL,
    options jsonb NOT NULL,
    visibility text NOT NULL GENERATED ALWAYS AS (options ->> 'visibility') STORED,
    anonymous boolean NOT NULL GENERATED ALWAYS AS ((options -> 'anonymous')::boolean) STORED,
    -- Nobody but the host can ever have a seat in it.
    is_solo boolean NOT NULL,
    -- A ruleset's documents are JSON that only the ruleset reads, so they are kept as text.
    settings text NOT NULL,
    -- The settings may hold what the fog hides. These two are what everyone is told of them.
    public_settings text NOT NULL,
    notices text[] NOT NULL,
    secret bytea NOT NULL CHECK (length(secret) = 32),
    created_at timestamptz NOT NULL DEFAULT clock(),

    status game_status NOT NULL DEFAULT 'lobby',
    timeline integer NOT NULL DEFAULT 0,
    -- The turn that takes orders; 0 until the game starts.
    turn integer NOT NULL DEFAULT 0,
    -- Later than 1 in a practice copy.
    first_turn integer NOT NULL DEFAULT 1,
    -- That turn's world was given, not made from the settings.
    from_snapshot boolean NOT NULL DEFAULT false,
    ending jsonb,
    -- When a node is to start the game by itself.
    start_due timestamptz,

    -- The open turn's times, which `Countdown` explains. In the lobby, `beat` is the set start.
    period interval,
    beat timestamptz,
    deadline timestamptz,
    due_at timestamptz,
    stopped_at timestamptz,
    forced boolean NOT NULL DEFAULT false,
    granted_seconds integer NOT NULL DEFAULT 0,

    -- A worker has taken this turn's orders, so no more are accepted whatever the clock says.
    closed boolean NOT NULL DEFAULT false,
    -- Names the one attempt that may publish this turn.
    lease uuid,
    -- When that lease ends, or the pause after a failure.
    retry_at timestamptz,
    failures smallint NOT NULL DEFAULT 0,
    -- For operators only: it may tell what the fog hides.
    last_failure text,
    -- The version of the rules under which the turn last failed.
    failed_rules integer,
    -- A node died while it ran this turn, so the turn is retried apart from others of its kind.
    on_trial boolean NOT NULL DEFAULT false,
    run_at timestamptz GENERATED ALWAYS AS (
        CASE WHEN status = 'running' THEN greatest(due_at, retry_at) END
    ) STORED
);
CREATE INDEX ON games (run_at) WHERE run_at IS NOT NULL;
CREATE INDEX ON games (status, number);
CREATE INDEX ON games (host_id);
CREATE INDEX ON games (creator_id);
CREATE INDEX ON games (start_due) WHERE status = 'lobby';

-- With these, a filter of the lobby that few games match does not read all the others.
CREATE INDEX ON games (number) WHERE visibility = 'public';
CREATE INDEX ON games (number) WHERE anonymous;
CREATE INDEX ON games (ruleset);
CREATE INDEX ON games (period);

-- A name holds a text only if one of its tails begins with that text, so a search reads just its
-- matches. An index of trigrams would be slow for words that many names share, and on `games`
-- every turn would write to it.
CREATE TABLE name_tails (
    tail text COLLATE "C" NOT NULL,
    game_number bigint NOT NULL REFERENCES games (number) ON DELETE CASCADE,
    PRIMARY KEY (tail, game_number)
);
CREATE INDEX ON name_tails (game_number);

-- What is kept of a name from that character on.
CREATE FUNCTION tail_of(name text, start integer) RETURNS text LANGUAGE sql IMMUTABLE
RETURN substr(name, start, 32);

-- While this holds, nothing may pair a name with a seat, or say that someone plays, but to them.
CREATE FUNCTION is_masked(game games) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN game.anonymous AND game.status <> 'finished';

CREATE TABLE seats (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    seat smallint NOT NULL,
    wish text NOT NULL DEFAULT '{}',
    -- The settings keep this seat from people.
    for_bot boolean NOT NULL DEFAULT false,
    -- The rules have left this seat nothing to play with. Hidden while the game runs.
    is_out boolean NOT NULL DEFAULT false,
    -- Someone may take it over although the game has started.
    offered boolean NOT NULL DEFAULT false,
    -- The one person who may take it, if the host has named one.
    offered_to uuid REFERENCES users,
    -- The turns in which it has put the deadline off.
    extended_turns integer[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX ON seats (game_id) WHERE offered;

-- A person's part in a game. Leaving the lobby deletes it; later it only ends, and may begin again.
-- So the key is what keeps anyone from seeing two seats. A bot plays a seat that nobody holds.
CREATE TABLE tenures (
    game_id uuid NOT NULL,
    user_id uuid NOT NULL REFERENCES users,
    seat smallint NOT NULL,
    stands_in boolean NOT NULL,
    began_at timestamptz NOT NULL DEFAULT clock(),
    ended_at timestamptz,
    -- The game's turn when they first came, and when they last did.
    first_turn integer NOT NULL,
    since_turn integer NOT NULL,

    away_until timestamptz,
    -- Whom they have asked to play the seat until then.
    stand_in_id uuid REFERENCES users,
    holiday_turns smallint NOT NULL DEFAULT 0,
    ballot jsonb NOT NULL DEFAULT '{}',
    muted smallint[] NOT NULL DEFAULT '{}',

    -- In a row.
    misses smallint NOT NULL DEFAULT 0,
    turns_kept integer NOT NULL DEFAULT 0,
    turns_missed integer NOT NULL DEFAULT 0,
    walkouts integer NOT NULL DEFAULT 0,
    -- They have not come back since the last of those.
    walked_out boolean NOT NULL DEFAULT false,
    rating_change double precision,
    PRIMARY KEY (game_id, user_id),
    FOREIGN KEY (game_id, seat) REFERENCES seats ON DELETE CASCADE
);
CREATE UNIQUE INDEX one_holder_per_seat ON tenures (game_id, seat, stands_in) WHERE ended_at IS NULL;
CREATE INDEX ON tenures (user_id);
CREATE INDEX ON tenures (stand_in_id) WHERE stand_in_id IS NOT NULL;
CREATE INDEX ON tenures (game_id) WHERE stands_in AND ended_at IS NULL;

-- Everyone who may play a seat now: its holder, and any stand-in.
CREATE VIEW occupants AS
SELECT game_id, seat, user_id, stands_in, since_turn, away_until FROM tenures WHERE ended_at IS NULL;

CREATE VIEW holders AS SELECT game_id, seat, user_id, away_until FROM occupants WHERE NOT stands_in;

CREATE VIEW stand_in_requests AS
SELECT game_id, seat, stand_in_id AS user_id FROM tenures
WHERE stand_in_id IS NOT NULL AND away_until > (SELECT clock());

CREATE VIEW open_seats AS
SELECT game_id, seat, offered_to FROM seats JOIN games ON id = game_id
WHERE offered OR status = 'lobby' AND NOT for_bot AND NOT EXISTS (
    SELECT FROM holders WHERE (holders.game_id, holders.seat) = (seats.game_id, seats.seat)
);

CREATE FUNCTION has_open_seat(game uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (SELECT FROM open_seats WHERE game_id = game);

CREATE TABLE invitations (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX ON invitations (user_id);

-- Those who were removed from a game, and not invited since.
CREATE TABLE bars (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (game_id, user_id)
);

CREATE FUNCTION is_admitted(game uuid, viewer uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (
    SELECT FROM tenures WHERE (game_id, user_id) = (game, viewer)
    UNION ALL SELECT FROM games WHERE (id, host_id) = (game, viewer)
    UNION ALL SELECT FROM invitations WHERE (game_id, user_id) = (game, viewer)
    UNION ALL SELECT FROM stand_in_requests WHERE (game_id, user_id) = (game, viewer)
    UNION ALL SELECT FROM users WHERE id = viewer AND is_admin
);

-- Postgres inlines this, as it would not with a subquery, and so never copies the game's settings.
CREATE FUNCTION can_see(game games, viewer uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN game.visibility <> 'invitation_only' OR is_admitted(game.id, viewer);

CREATE TYPE act_role AS ENUM ('host', 'admin', 'seat', 'vote', 'server');

-- What was done to a game. Everyone who can see the game can read all of it.
CREATE TABLE acts (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    number bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL DEFAULT clock(),
    turn integer NOT NULL,
    role act_role NOT NULL,
    actor_id uuid REFERENCES users,
    actor_seat smallint CHECK (actor_seat IS NULL OR actor_id IS NULL),
    subject_id uuid REFERENCES users,
    act jsonb NOT NULL,
    PRIMARY KEY (game_id, number)
);
