create or replace function core.announce(topic uuid) returns void
language sql volatile as $$
  select pg_notify('revanche', topic::text);
$$;

comment on function core.announce is
'Hints to every node, on commit, that the subscribers of an aggregate or a session should read again.
PostgreSQL folds repeats, and a batch pays for the notification lock once.';
