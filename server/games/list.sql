-- In this form Postgres drops the filters that are not given, and picks an index for the rest.
SELECT id, number FROM games
WHERE number < $1 AND ($4 OR $5 OR visibility = 'public')
    AND (NOT $4 OR id = ANY(array(
        SELECT id FROM games WHERE host_id = $3
        UNION SELECT game_id FROM occupants WHERE user_id = $3)))
    AND (NOT $5 OR status <> 'finished' AND id = ANY(array(
        SELECT game_id FROM invitations WHERE user_id = $3
        UNION SELECT game_id FROM stand_in_requests WHERE user_id = $3
        EXCEPT SELECT game_id FROM occupants WHERE user_id = $3)))
    AND ($6::uuid IS NULL OR NOT is_masked(games)
        AND id = ANY(array(SELECT game_id FROM tenures WHERE user_id = $6)))
    AND ($7::uuid IS NULL OR host_id = $7)
    AND ($8::game_status IS NULL OR status = $8)
    AND ($9::text IS NULL OR ruleset = $9)
    AND ($10::boolean IS NULL OR $10 = (
        (status = 'lobby' OR id = ANY(array(SELECT game_id FROM seats WHERE offered)))
        AND has_open_seat(id)))
    AND ($11::boolean IS NULL OR anonymous = $11)
    AND ($12::float8 IS NULL OR period >= make_interval(secs => $12))
    AND ($13::float8 IS NULL OR period <= make_interval(secs => $13))
    AND ($14::text IS NULL OR strpos(folded_name, $14) > 0 AND CASE
        WHEN $15::bigint IS NULL THEN number = ANY(array(
            SELECT game_number FROM name_tails
            WHERE tail LIKE regexp_replace(tail_of($14, 1), '[%_\\]', '\\\&', 'g') || '%'))
        ELSE number >= (SELECT least($1, max(number)) - $15 FROM games)
    END)
ORDER BY number DESC LIMIT $2
