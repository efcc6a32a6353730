create or replace function rematch.open(source_id uuid, out offer rematch.offers)
language plpgsql volatile as $$
declare
  game constant chess.games := chess.current(source_id);
begin
  if game.id is null then
    return;
  end if;
  offer.source_id := game.id;
  offer.time_control := game.time_control;
  offer.rated := game.rated;
  offer.white := chess.holder(game.id, 'White');
  offer.black := chess.holder(game.id, 'Black');

  if not rematch.is_eligible(game, offer.white, offer.black) then
    offer.phase := 'ineligible';
  elsif game.phase <> 'ended' then
    offer.phase := 'running';
  else
    offer.phase := 'available';
    offer.deadline_at := game.ended_at + rematch.time_to_answer();
    insert into rematch.offers select offer.* on conflict do nothing;
    if found then
      perform core.schedule(game.id, 'rematch.wake', offer.deadline_at);
    else
      offer := rematch.lock(game.id);
    end if;
  end if;
end;
$$;

comment on function rematch.open is
'The locked offer of a game that nobody has asked about. Its deadline counts from the end of the game, not from now.';
