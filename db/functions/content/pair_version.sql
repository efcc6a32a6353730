create or replace function content.pair_version(pair_id uuid, version integer) returns content.pair_versions
language plpgsql stable as $$
begin
  return (
    select v from content.pair_versions v where (v.pair_id, v.version) = (pair_version.pair_id, pair_version.version)
  );
end;
$$;

comment on function content.pair_version is 'The words that a round was given, whatever has become of the pair since.';
