create or replace function chess.player_json(game chess.games, seat chess.seat) returns json
language plpgsql stable as $$
declare
  holder constant chess.player := chess.holder(game.id, seat);
begin
  if holder.account_id is null then
    return '{"kind":"Human","name":null}'::json;
  end if;
  return json_build_object('kind', 'Human', 'name', identity.nickname(holder.account_id));
end;
$$;

comment on function chess.player_json is 'A seat''s holder as the public sees it: never an id.';
