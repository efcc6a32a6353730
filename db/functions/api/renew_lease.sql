create or replace function api.renew_lease(node_id integer) returns bigint
language sql volatile security definer set search_path = pg_catalog, pg_temp as $$
  update core.nodes n set seen_at = core.now(), lease_ends_at = clock_timestamp() + core.lease()
  where n.id = node_id and n.stopped_at is null and n.lease_ends_at > clock_timestamp()
  returning core.ms(core.lease());
$$;

comment on function api.renew_lease is 'The new lease in milliseconds, or null if the last one has lapsed.';
