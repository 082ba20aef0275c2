-- An event is put here by the transaction that causes it, once for each user who is to learn of it.
-- The game's name is copied, so that word of a game outlives the game.
CREATE TABLE outbox (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id uuid NOT NULL,
    game_id uuid,
    game_name text,
    event jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock()
);

-- Whoever empties the outbox holds this. Locks with two keys never meet the games' gates.
CREATE FUNCTION lock_relay() RETURNS void LANGUAGE sql VOLATILE RETURN pg_advisory_xact_lock(7, 7);

-- Each user's events are numbered from 1 in the order in which they became visible, so a stream can
-- resume after any of them, and the numbers tell nothing of other users' events.
CREATE TABLE feeds (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    last_number bigint NOT NULL
);

CREATE TABLE events (
    user_id uuid NOT NULL REFERENCES feeds ON DELETE CASCADE,
    number bigint NOT NULL,
    game_id uuid,
    notice jsonb NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, number)
);
CREATE INDEX ON events (created_at);

-- The kinds of event that a user wants by each channel: in one game or, without one, in all others.
-- A user who has not chosen gets every kind.
CREATE TABLE notification_choices (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id uuid REFERENCES games ON DELETE CASCADE,
    kinds jsonb NOT NULL
);
CREATE UNIQUE INDEX ON notification_choices (user_id, coalesce(game_id, user_id));
CREATE INDEX ON notification_choices (game_id);

CREATE TABLE webhooks (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    url text NOT NULL,
    secret bytea NOT NULL,
    -- Of the last attempt; null if that succeeded.
    last_error text,
    created_at timestamptz NOT NULL DEFAULT clock()
);
CREATE UNIQUE INDEX ON webhooks (user_id, url);

-- What has yet to leave, by a webhook or else by e-mail.
CREATE TABLE deliveries (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    webhook_id uuid REFERENCES webhooks ON DELETE CASCADE,
    address text CHECK ((address IS NULL) <> (webhook_id IS NULL)),
    content jsonb NOT NULL,
    attempts smallint NOT NULL DEFAULT 0,
    under_way boolean NOT NULL DEFAULT false,
    -- When to try again or, while it is under way, when to take its node for dead.
    next_at timestamptz NOT NULL DEFAULT clock()
);
CREATE INDEX ON deliveries (next_at);
CREATE INDEX ON deliveries (user_id, under_way);
CREATE INDEX ON deliveries (webhook_id);

-- The last deadline of which a game's players were reminded.
CREATE TABLE reminders (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    deadline timestamptz NOT NULL
);
