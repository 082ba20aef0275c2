-- The games with the ids $1, as the user $2, or nobody, may see them.
SELECT games.id, name, ruleset, hosts.username AS host, status, games.turn,
    games.first_turn AS "first_turn: Sql<Turn>", schedule, options, is_solo, ending, granted_seconds,
    public_settings, notices, secret, games.created_at, turns.standings AS "standings?",
    can_see(games, $2) AS "is_visible!",
    CASE WHEN status = 'running' THEN deadline END AS deadline,
    CASE WHEN status = 'running' THEN due_at END AS runs_at,
    date_part('epoch', deadline - stopped_at) AS seconds_left,
    (SELECT count(*) FROM open_seats WHERE game_id = games.id) AS "open_seats!",
    array(SELECT seat FROM stand_in_requests WHERE (game_id, user_id) = (games.id, $2))
        AS "stand_in_for!: Vec<Sql<Seat>>",
    (
        SELECT json_build_object(
            'seat', seat, 'stands_in', stands_in, 'misses', misses, 'muted', muted,
            'holiday_turns_left', (options -> 'holiday_turns')::integer - holiday_turns
        )
        FROM tenures WHERE (game_id, user_id) = (games.id, $2) AND ended_at IS NULL
    ) AS "you: types::Json<OwnPart>",
    (
        SELECT json_agg(json_build_object(
            'seat', seats.seat,
            'bot', for_bot OR games.turn > 0 AND holder.user_id IS NULL,
            'ready', orders.ready IS TRUE,
            'extensions_left', (options -> 'extensions')::integer - cardinality(extended_turns),
            'open', CASE WHEN shows_people OR games.turn > 0 THEN EXISTS (
                SELECT FROM open_seats WHERE (game_id, seat) = (seats.game_id, seats.seat)
            ) END,
            'wish', CASE WHEN shows_people OR games.turn > 0 THEN wish ELSE '{}' END::json,
            'player', (SELECT username FROM users WHERE shows_people AND id = holder.user_id),
            'stand_in', (SELECT username FROM users WHERE shows_people AND id = stand_in.user_id),
            'offered_to', (SELECT username FROM users WHERE shows_people AND id = offered_to),
            'away_until', CASE WHEN shows_people AND holder.away_until > (SELECT clock())
                THEN holder.away_until END,
            'rating_change', round(holder.rating_change::numeric, 1)
        ) ORDER BY seats.seat)
        FROM seats
        LEFT JOIN tenures AS holder ON (holder.game_id, holder.seat) = (seats.game_id, seats.seat)
            AND holder.ended_at IS NULL AND NOT holder.stands_in
        LEFT JOIN occupants AS stand_in
            ON (stand_in.game_id, stand_in.seat) = (seats.game_id, seats.seat) AND stand_in.stands_in
        LEFT JOIN orders ON (orders.game_id, orders.timeline, orders.turn, orders.seat)
            = (games.id, games.timeline, games.turn, seats.seat),
        LATERAL (SELECT NOT is_masked(games) OR holder.user_id = $2) AS sight (shows_people)
        WHERE seats.game_id = games.id
    ) AS "seats!: types::Json<Vec<GameSeat>>"
FROM games
JOIN users AS hosts ON hosts.id = host_id
LEFT JOIN turns ON status = 'finished'
    AND (turns.game_id, turns.timeline, turns.turn) = (games.id, games.timeline, games.turn)
-- Through a subquery, or Postgres would plan this anew for each length of the list.
WHERE games.id = ANY((SELECT $1::uuid[])::uuid[])
ORDER BY games.number DESC
