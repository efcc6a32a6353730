create or replace function api.current_release(
  out id integer, out version text, out fingerprint text, out wrappers json
)
language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select r.id, r.version, r.fingerprint, (
    select json_object_agg(d.batches, d.name) from core.definitions d
    where d.release_id = r.id and d.batches is not null
  )
  from core.releases r order by r.id desc limit 1;
$$;

comment on function api.current_release is
'What `revanche migrate` last installed, and each entry point''s batch wrapper.';
