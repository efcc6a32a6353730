create or replace function chess.holder(game_id uuid, seat chess.seat) returns chess.player
language plpgsql stable as $$
declare
  player chess.player;
begin
  select s.account_id, s.guest_id into player from chess.seats s
  where s.game_id = holder.game_id and s.seat = holder.seat;
  return player;
end;
$$;

comment on function chess.holder is 'Who holds a seat. After the end, its final participant.';
