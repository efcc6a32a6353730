create or replace function identity.find_by_name(search text, after uuid, at_most integer) returns setof uuid
language sql stable as $$
  select p.id from identity.profiles p
  where (after is null or p.id > after) and strpos(
    lower(normalize(concat_ws(E'\n', p.alias, p.nickname), nfkc) collate "und-x-icu"),
    lower(normalize(search, nfkc) collate "und-x-icu")
  ) > 0 or after is null and p.id::text = search
  order by p.id limit at_most;
$$;

comment on function identity.find_by_name is
'The profiles with this id, or with this text in a name in any case, by id.';
