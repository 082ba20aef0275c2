-- The last time at which some node was serving. Each writes it every second.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at timestamptz NOT NULL
);
INSERT INTO heartbeat (beat_at) VALUES (clock());

-- The time, or null after a gap in the heartbeat for which no deadline has been moved yet.
CREATE FUNCTION attended_clock(last heartbeat) RETURNS timestamptz LANGUAGE sql VOLATILE
RETURN CASE WHEN clock() < last.beat_at + '3 seconds' THEN clock() END;
