create or replace function api.submit_answer(
  session uuid, room_id uuid, command_id uuid, digests bytea [], expected_version integer, stage_id uuid, answer text
) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  command constant lobby.command :=
    lobby.begin_command(identity.profile_of(session), room_id, command_id, digests, expected_version);
begin
  return coalesce(
    lobby.authorize(command, 'answer'),
    lobby.conclude(command, match.submit_answer(
      room_id, command.actor, stage_id, answer, (command.room).deadline_at, command.moment
    ))
  );
end;
$$;

comment on function api.submit_answer is 'A player''s one answer for a stage. Its text is stored nowhere.';
