-- The service's one clock. Tests replace this function to control time.
CREATE FUNCTION clock() RETURNS timestamptz LANGUAGE sql VOLATILE RETURN clock_timestamp();

-- A deleted account keeps its row, with nothing of the person in it, for the games that it was in.
CREATE TABLE users (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- The order of signing up, by which lists are paged.
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    username text NOT NULL,
    -- The name without case or Unicode form, by which names are told apart. Null once deleted.
    folded_name text UNIQUE,
    password_hash text NOT NULL,
    email text,
    email_verified boolean NOT NULL DEFAULT false,
    is_admin boolean NOT NULL DEFAULT false,
    -- Set while the user is banned. A ban also revokes every token, so only logging in looks here.
    ban_reason text,
    created_at timestamptz NOT NULL DEFAULT clock()
);
CREATE INDEX ON users (lower(email));
CREATE INDEX ON users (id) WHERE is_admin;

CREATE TABLE tokens (
    hash bytea PRIMARY KEY,
    id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Null for the token of a login.
    name text,
    -- The one game in which the token works, if it is so limited.
    only_game uuid,
    created_at timestamptz NOT NULL DEFAULT clock()
);
CREATE INDEX ON tokens (user_id);

CREATE TYPE code_purpose AS ENUM ('sign_up', 'verify_email', 'reset_password');

-- Secrets that work once, for a while.
CREATE TABLE codes (
    hash bytea PRIMARY KEY,
    purpose code_purpose NOT NULL,
    -- Whom the code is for or, if it lets someone sign up, who made it.
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON codes (user_id);

CREATE TABLE blocks (
    blocker_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (blocker_id, blocked_id)
);

-- The answers to requests that came with an Idempotency-Key.
CREATE TABLE idempotency_keys (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    key text NOT NULL,
    request_hash bytea NOT NULL,
    -- Null only inside the transaction that claims the key.
    answer text,
    created_at timestamptz NOT NULL DEFAULT clock(),
    PRIMARY KEY (user_id, key)
);
CREATE INDEX ON idempotency_keys (created_at);
