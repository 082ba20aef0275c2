CREATE TABLE messages (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Never shown, since its gaps would tell when others write to one another.
    number bigint GENERATED ALWAYS AS IDENTITY,
    turn integer NOT NULL,
    sent_at timestamptz NOT NULL DEFAULT clock(),
    -- Both null for an anonymous letter, whose sender is known only to the orders that held it.
    from_seat smallint,
    author_id uuid REFERENCES users,
    to_seats smallint[] NOT NULL,
    -- The people who may read it; null if it is public.
    readers uuid[],
    text text NOT NULL,
    with_turn boolean NOT NULL,
    PRIMARY KEY (game_id, number)
);
CREATE INDEX ON messages (author_id, game_id, sent_at);

CREATE FUNCTION reaches(message messages, reader uuid) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN message.readers IS NULL OR reader = ANY(message.readers);

-- A block has no effect behind a mask, or its effect would tell who is there.
CREATE FUNCTION is_unwanted(message messages, reader uuid) RETURNS boolean LANGUAGE sql STABLE
RETURN message.author_id IS DISTINCT FROM reader AND EXISTS (
    SELECT FROM tenures
    WHERE (game_id, user_id) = (message.game_id, reader) AND message.from_seat = ANY(muted)
    UNION ALL SELECT FROM blocks, games
    WHERE (blocker_id, blocked_id) = (reader, message.author_id)
        AND games.id = message.game_id AND NOT is_masked(games)
);
