-- All that admins have done. It outlives the games that it names.
CREATE TABLE audit_log (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT clock(),
    admin_id uuid NOT NULL REFERENCES users,
    game_id uuid,
    subject_id uuid REFERENCES users,
    deed jsonb NOT NULL
);
CREATE INDEX ON audit_log (game_id, number);

CREATE TABLE reports (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    reporter_id uuid NOT NULL REFERENCES users,
    subject_id uuid NOT NULL REFERENCES users,
    -- Where the subject sat, if they were reported by their seat and not by name.
    game_id uuid REFERENCES games ON DELETE SET NULL,
    seat smallint,
    reason text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock(),
    -- What an admin made of it; null while it is open.
    verdict text
);
CREATE INDEX ON reports (reporter_id);
CREATE INDEX ON reports (game_id);

CREATE TABLE announcements (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock()
);
