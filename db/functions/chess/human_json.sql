create or replace function chess.human_json(account_id uuid, rating double precision) returns json
language sql stable as $$
  select case
    when rating is null then json_build_object('kind', 'Human', 'name', identity.nickname(account_id))
    else json_build_object('kind', 'Human', 'name', identity.nickname(account_id), 'rating', rating)
  end;
$$;

comment on function chess.human_json is 'A person as the public sees them: never an id, and for a guest no name.';
