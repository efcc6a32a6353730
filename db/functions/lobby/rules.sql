create or replace function lobby.rules() returns lobby.rules
language plpgsql immutable as $$
declare
  rules lobby.rules;
begin
  rules.min_players := 2;
  rules.max_players := 25;
  rules.max_observers := 25;
  rules.idle_time := interval '30 s';
  rules.holdout_time := interval '5 s';
  rules.countdown_time := interval '10 s';
  rules.reservation_time := interval '30 s';
  rules.absence_time := interval '2 min';
  rules.presence_slack := interval '5 s';
  rules.unused_time := interval '30 min';
  rules.retention := interval '30 days';
  rules.reactions := array['👍', '❤️', '😂', '🎉', '👀'];
  rules.reaction_cooldown := interval '2 s';
  rules.reaction_time := interval '5 s';
  return rules;
end;
$$;

comment on function lobby.rules is
'The numbers of a room. Being immutable, they are folded into each plan that uses them.';
