create or replace function api.list_seeks() returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  moment constant timestamptz := core.now();
begin
  return core.ok(array_to_json(array(
    select jsonb_build_object('id', s.id, 'timeControl', chess.time_control_json(s.time_control), 'rated', s.rated)
      || chess.human_json(
        (s.creator).account_id, case when s.rated then chess.current_rating((s.creator).account_id, s.time_control) end
      )::jsonb
    from chess.seeks s
    where s.game_id is null and chess.seek_ends_at(s) > moment
    order by s.created_at, s.id limit 200
  )));
end;
$$;

comment on function api.list_seeks is 'GET /lobby/seeks: the 200 that have waited longest.';
