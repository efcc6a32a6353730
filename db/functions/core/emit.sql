create or replace function core.emit(
  aggregate_id uuid, sequence bigint, kind text, payload json, moment timestamptz, audience uuid [] default null
) returns void
language plpgsql volatile as $$
begin
  insert into core.events (aggregate_id, sequence, created_at, kind, audience, payload)
  values (aggregate_id, sequence, moment, kind, audience, payload);
  perform core.announce(aggregate_id);
end;
$$;

comment on function core.emit is
'Records an event. The aggregate numbers its own events, under its lock, without gaps.';
