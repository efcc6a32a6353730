create or replace function chess.seek_ends_at(seek chess.seeks) returns timestamptz
language plpgsql stable strict as $$
declare
  patience constant interval := interval '15 s';
  seen_at timestamptz;
  incident core.incidents;
begin
  if seek.game_id is not null then
    return seek.join_deadline_at;
  elsif (seek.creator).account_id is not null and not identity.is_active((seek.creator).account_id) then
    return seek.created_at;
  end if;

  select v.seen_at into seen_at from chess.seek_visits v where v.seek_id = seek.id;
  for incident in select * from core.incidents_after(seek.incident_seen) loop
    exit when seen_at + patience <= incident.began_at;
    seen_at := greatest(seen_at, incident.ended_at);
  end loop;
  return coalesce(seen_at, seek.created_at) + patience;
end;
$$;

comment on function chess.seek_ends_at is
'When a seek goes: 15 s after its creator last read it, or once matched, with its game''s gate. A stop or an outage may
have kept the creator away, so the 15 s start again after one. A disabled account''s seek is over.';
