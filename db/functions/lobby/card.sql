create or replace function lobby.card(profile uuid, ready boolean, points integer) returns json
language plpgsql stable as $$
declare
  card json;
begin
  select row_to_json(player) into card
  from (select label.id, label.alias, label.icon, ready, points from identity.label(profile) label) player;
  return card;
end;
$$;

comment on function lobby.card is 'A player as the roster shows them.';
