create or replace function identity.draw_look(out alias text, out icon text)
language plpgsql volatile as $$
declare
  adjectives constant text[] := array[
    'Agile', 'Bold', 'Brave', 'Breezy', 'Bright', 'Calm', 'Cheery', 'Clever', 'Cosmic', 'Curious',
    'Dapper', 'Daring', 'Dreamy', 'Eager', 'Fancy', 'Fearless', 'Gentle', 'Golden', 'Grand', 'Happy',
    'Humble', 'Jolly', 'Keen', 'Kind', 'Lively', 'Lucky', 'Mellow', 'Merry', 'Mighty', 'Nimble',
    'Noble', 'Plucky', 'Quick', 'Quiet', 'Snappy', 'Sunny', 'Swift', 'Wise', 'Witty', 'Zesty'
  ];
begin
  -- A name decides nothing in a game, so it does not spend one of core's draws.
  select adjectives[1 + floor(random() * cardinality(adjectives))] || ' ' || i.animal, i.icon
  into alias, icon
  from identity.icons i
  order by random()
  limit 1;
end
$$;

comment on function identity.draw_look is 'A random alias, such as Plucky Otter, with the icon of its animal.';
