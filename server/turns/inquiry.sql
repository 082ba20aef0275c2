-- What the bearer of each token, or of none, is to a seat, and how its game stands.
SELECT CASE
        WHEN token_hash IS NOT NULL AND tokens.user_id IS NULL THEN 'unauthenticated'
        WHEN games.id IS NULL THEN 'missing'
        WHEN occupants.seat = asked.seat AND coalesce(only_game, game) = game THEN 'holder'
        WHEN NOT can_see(games, CASE WHEN coalesce(only_game, game) = game THEN tokens.user_id END)
            THEN 'missing'
        WHEN games.status = 'finished' THEN 'spectator'
        WHEN token_hash IS NULL THEN 'unauthenticated'
        ELSE 'stranger'
    END::seat_access AS "access!",
    tokens.user_id AS "user?: UserId", ruleset AS "ruleset?", timeline AS "timeline?",
    schedule AS "schedule?",
    asked.turn BETWEEN games.first_turn AND games.turn AS turn_exists,
    asked.turn = games.turn AND takes_orders(games) AS takes_orders,
    games.status <> 'finished' AND asked.turn <= since_turn AS is_inherited
FROM unnest($1::bytea[], $2::uuid[], $3::smallint[], $4::integer[])
    WITH ORDINALITY AS asked (token_hash, game, seat, turn, place)
LEFT JOIN tokens ON tokens.hash = token_hash
LEFT JOIN games ON games.id = game AND asked.seat BETWEEN 1 AND seat_count
-- The LIMIT makes Postgres look a tenure up by its key, and not read all of a game's or a user's.
LEFT JOIN LATERAL (
    SELECT seat, since_turn FROM occupants WHERE (game_id, user_id) = (game, tokens.user_id) LIMIT 1
) AS occupants ON true
ORDER BY place
