create or replace function api.create_seek(
  session uuid, guest_id uuid, time_control chess.time_control, rated boolean
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  seek chess.seeks;
begin
  seek.creator := chess.player(identity.account_of(session), guest_id);
  seek.rated := rated and (seek.creator).account_id is not null;
  if seek.creator is null then
    return core.refuse(400, 'invalid_request', 'A guest must send `creator`, a UUID.');
  elsif not chess.is_admissible(time_control, seek.rated, seek.creator, seek.creator) then
    return chess.refuse_settings(time_control, seek.rated);
  end if;

  seek.id := core.new_id();
  seek.time_control := time_control;
  seek.created_at := core.now();
  seek.incident_seen := core.last_incident();
  insert into chess.seeks select seek.*;
  perform chess.visit_seek(seek.id, seek.created_at);
  perform core.schedule(seek.id, 'chess.wake_seek', chess.seek_ends_at(seek));
  perform chess.announce_seek(seek.id);
  return core.ok(json_build_object('seekId', seek.id, 'rated', seek.rated), 201);
end;
$$;

comment on function api.create_seek is 'POST /lobby/seeks. A guest''s seek is casual. The server adds the secret.';
