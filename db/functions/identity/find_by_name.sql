create or replace function identity.find_by_name(search text, after uuid, at_most integer) returns setof uuid
language plpgsql stable as $$
declare
  wanted constant text := lower(normalize(search, nfkc) collate "und-x-icu");
begin
  -- No name is as long as an id.
  if search ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return query select p.id from identity.profiles p where p.id = search::uuid and after is null;
  else
    return query select p.id from identity.profiles p
    where p.id > coalesce(after, core.nil()) and strpos(p.folded_names, wanted) > 0 order by p.id limit at_most;
  end if;
end;
$$;

comment on function identity.find_by_name is
'The profile with this id, or those with this text in a name in any case, by id.';
