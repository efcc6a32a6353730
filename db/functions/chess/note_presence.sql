create or replace function chess.note_presence(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
begin
  with seats as (
    update chess.seats s set absent_since = case
      when s.account_id is null and s.guest_id is null then null -- the house bot
      when exists (select from chess.sockets o where o.game_id = s.game_id and o.seat = s.seat) then null
      else coalesce(s.absent_since, moment)
    end
    where s.game_id = game.id
    returning s.absent_since
  )
  select min(seats.absent_since) into game.absent_since from seats;

  if game.absent_since is null and game.phase = 'gate' then
    game := chess.begin(game, moment);
  elsif game.absent_since is null and game.paused_until is not null then
    game.paused_until := null;
    game.clock_starts_at := moment + chess.bots_head_start(game);
    game := chess.roll_if_seeded(game, moment);
  end if;
end;
$$;

comment on function chess.note_presence is
'After a socket came or went: starts or ends a seat''s grace and, once both are there, opens the gate or ends a pause.';
