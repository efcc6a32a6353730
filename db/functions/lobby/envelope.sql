create or replace function lobby.envelope(room lobby.rooms, kind text, payload json, moment timestamptz) returns json
language sql stable as $$
  select json_build_object(
    'roomId', room.id, 'sequence', room.last_event, 'version', room.version, 'type', kind, 'schemaVersion', 1,
    'at', core.iso(moment), 'deadlineAt', core.iso(room.deadline_at), 'payload', payload
  );
$$;

comment on function lobby.envelope is 'An event as subscribers receive it.';
