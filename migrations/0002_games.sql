CREATE TYPE game_status AS ENUM ('lobby', 'running', 'paused', 'halted', 'finished');

CREATE TABLE games (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- The order of creation, by which lists are paged.
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    ruleset text NOT NULL,
    host_id uuid NOT NULL REFERENCES users,
    seat_count smallint NOT NULL CHECK (seat_count BETWEEN 1 AND 255),
    schedule jsonb NOT NULL,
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
    -- When the schedule ends this turn.
    deadline timestamptz,
    -- When orders stop: the deadline, or sooner if the turn runs early.
    due_at timestamptz,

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

CREATE TABLE seats (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    seat smallint NOT NULL,
    wish text NOT NULL DEFAULT '{}',
    -- The settings keep this seat from people.
    for_bot boolean NOT NULL DEFAULT false,
    -- The rules have left this seat nothing to play with. Hidden while the game runs.
    is_out boolean NOT NULL DEFAULT false,
    PRIMARY KEY (game_id, seat)
);

-- Who holds a seat, or once held it. A bot plays a seat that nobody holds.
CREATE TABLE tenures (
    game_id uuid NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    seat smallint NOT NULL,
    user_id uuid NOT NULL REFERENCES users,
    began_at timestamptz NOT NULL DEFAULT clock(),
    ended_at timestamptz,
    PRIMARY KEY (game_id, number),
    FOREIGN KEY (game_id, seat) REFERENCES seats ON DELETE CASCADE
);
CREATE UNIQUE INDEX one_holder_per_seat ON tenures (game_id, seat) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX one_seat_per_holder ON tenures (game_id, user_id) WHERE ended_at IS NULL;
CREATE INDEX ON tenures (user_id);

CREATE VIEW holders AS SELECT game_id, seat, user_id FROM tenures WHERE ended_at IS NULL;
