-- What a game starts from if its settings do not make its world, as when it is imported.
CREATE TABLE given_worlds (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup text NOT NULL,
    -- These three are as in `turns`.
    format smallint NOT NULL,
    world bytea NOT NULL,
    digest bytea NOT NULL
);
