create or replace function chess.player_json(game chess.games, seat chess.seat) returns json
language plpgsql stable as $$
declare
  holder constant chess.player := chess.holder(game.id, seat);
  rating double precision;
begin
  if holder is null then
    return '{"kind":"Bot","name":"House bot"}'::json;
  end if;
  if game.rated and game.phase = 'ended' then
    rating := (chess.rating_change_json(game.id, seat) ->> 'before')::double precision;
  end if;
  if game.rated and rating is null then
    rating := chess.current_rating(holder.account_id, game.time_control);
  end if;
  return chess.human_json(holder.account_id, rating);
end;
$$;

comment on function chess.player_json is
'A seat''s holder on the wire. A rated game shows the rating from before its result.';
