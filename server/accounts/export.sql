-- What is stored about user $1, without secrets, and without the orders, which follow it.
SELECT json_build_object(
    'user', (
        SELECT to_json(it) FROM (
            SELECT id, username, email, email_verified, is_admin AS admin, created_at
            FROM users WHERE id = $1
        ) AS it
    ),
    'tokens', array(
        SELECT to_json(it) FROM (
            SELECT id, name, only_game AS game, created_at FROM tokens WHERE user_id = $1
        ) AS it
    ),
    'blocked', array(SELECT username FROM blocks JOIN users ON id = blocked_id WHERE blocker_id = $1),
    'webhooks', array(SELECT url FROM webhooks WHERE user_id = $1),
    'notification_choices', array(
        SELECT kinds || jsonb_build_object('game', game_id) FROM notification_choices
        WHERE user_id = $1
    ),
    'newest_events', array(SELECT notice FROM events WHERE user_id = $1 ORDER BY number DESC LIMIT 10000),
    'reports', array(
        SELECT to_json(it) FROM (
            SELECT game_id AS game, seat, reason, created_at,
                (SELECT username FROM users WHERE id = subject_id AND seat IS NULL) AS player
            FROM reports WHERE reporter_id = $1 ORDER BY number
        ) AS it
    ),
    'hosted_games', array(
        SELECT json_build_object('game', id, 'name', name) FROM games WHERE host_id = $1
        ORDER BY number
    ),
    'seats', array(
        SELECT to_json(it) FROM (
            SELECT game_id AS game, name, seat, stands_in, began_at, ended_at, turns_kept,
                turns_missed, rating_change
            FROM tenures JOIN games ON id = game_id WHERE user_id = $1 ORDER BY began_at
        ) AS it
    ),
    'messages', array(
        SELECT to_json(it) FROM (
            SELECT game_id AS game, turn, sent_at, to_seats AS to, text FROM messages
            WHERE author_id = $1 ORDER BY number
        ) AS it
    )
)::text AS "account!"
