-- A player's record. It leaves out masked games, since a figure that moved with one of their turns
-- would tell who plays there. Reliability starts from ten turns kept, so one miss is no ruin.
CREATE FUNCTION record_of(player uuid) RETURNS TABLE (
    turns_kept bigint, turns_missed bigint, walkouts bigint, reliability smallint,
    rating double precision, rated_games bigint
) LANGUAGE sql STABLE AS $$
    SELECT kept, missed, walkouts,
        (100 * (10 + kept) / (10 + kept + missed + 5 * walkouts))::smallint, 1500 + gain, rated
    FROM (
        SELECT coalesce(sum(turns_kept), 0), coalesce(sum(turns_missed), 0),
            coalesce(sum(walkouts), 0), coalesce(sum(rating_change), 0), count(rating_change)
        FROM tenures JOIN games ON id = game_id WHERE user_id = player AND NOT is_masked(games)
    ) AS sums (kept, missed, walkouts, gain, rated)
$$;
