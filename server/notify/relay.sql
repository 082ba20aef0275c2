-- Moves up to $1 events from the outbox to their users' feeds, adds the deliveries that those users
-- want (e-mail only if $2), and signals the streams on channel $3 and the couriers on $4. A
-- recipient with $5 deliveries waiting gets no more.
WITH taken AS (
    DELETE FROM outbox WHERE number IN (SELECT number FROM outbox ORDER BY number LIMIT $1)
    RETURNING *
), notices AS (
    SELECT taken.user_id, taken.game_id, taken.created_at, event ->> 'kind' AS kind,
        email, email_verified, ban_reason IS NULL AS in_good_standing,
        coalesce(last_number, 0)
            + row_number() OVER (PARTITION BY taken.user_id ORDER BY taken.number) AS number,
        event || jsonb_build_object('at', taken.created_at, 'game', CASE
            WHEN taken.game_id IS NOT NULL
            THEN jsonb_build_object('id', taken.game_id, 'name', game_name)
        END) AS notice,
        (SELECT kinds FROM notification_choices AS choices
         WHERE choices.user_id = taken.user_id
             AND (choices.game_id IS NULL OR choices.game_id = taken.game_id)
         ORDER BY choices.game_id NULLS LAST LIMIT 1) AS wanted
    FROM taken
    JOIN users ON users.id = taken.user_id AND folded_name IS NOT NULL
    LEFT JOIN feeds ON feeds.user_id = taken.user_id
), fed AS (
    INSERT INTO feeds SELECT user_id, max(number) FROM notices GROUP BY user_id
    ON CONFLICT (user_id) DO UPDATE SET last_number = excluded.last_number
    RETURNING pg_notify($3, user_id::text)
), stored AS (
    INSERT INTO events (user_id, number, game_id, notice, created_at)
    SELECT user_id, number, game_id, notice, created_at FROM notices
), queued AS (
    INSERT INTO deliveries (user_id, address, webhook_id, content)
    SELECT user_id, email, NULL, notice FROM notices
    WHERE $2 AND email_verified AND in_good_standing AND (wanted -> 'email' ? kind) IS NOT FALSE
        AND (SELECT count(*) FROM deliveries
             WHERE deliveries.user_id = notices.user_id AND webhook_id IS NULL) < $5
    UNION ALL
    SELECT user_id, NULL, webhooks.id, notice FROM notices JOIN webhooks USING (user_id)
    WHERE in_good_standing AND (wanted -> 'webhook' ? kind) IS NOT FALSE
        AND (SELECT count(*) FROM deliveries WHERE webhook_id = webhooks.id) < $5
    RETURNING pg_notify($4, '')
)
SELECT count(*) AS "moved!" FROM taken
