create or replace function core.announce(topic uuid) returns void
language plpgsql volatile as $$
begin
  perform pg_notify('revanche', topic::text);
end;
$$;

comment on function core.announce is
'Hints to every node, on commit, that the subscribers of an aggregate or a session should read again.
PostgreSQL folds repeats, and a batch pays for the notification lock once.';
