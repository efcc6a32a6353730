create or replace function chess.apply_deadlines(inout game chess.games, moment timestamptz)
language plpgsql volatile as $$
declare
  deadline timestamptz;
begin
  loop
    deadline := chess.next_deadline(game);
    exit when deadline is null or deadline > moment;

    if game.phase = 'gate' then
      game := chess.close_gate(game, deadline);
    elsif game.paused_until is not null then
      game := chess.finish(game, null, 'Aborted', deadline);
    elsif deadline < chess.flag_falls_at(game) then
      game := chess.forfeit_absentee(game, 'Resign', deadline);
    elsif game.phase = 'seeding' then
      game := chess.roll(game, deadline);
    else
      game := chess.finish(game, chess.opponent(game.active_seat), 'Timeout', deadline);
    end if;
  end loop;
end;
$$;

comment on function chess.apply_deadlines is 'Applies what is due by the moment, each dated at its own deadline.';
