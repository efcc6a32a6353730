create or replace function identity.draw_look(out alias text, out icon text)
language plpgsql volatile as $$
declare
  adjectives constant text[] := array[
    'Agile', 'Bold', 'Brave', 'Breezy', 'Bright', 'Calm', 'Cheery', 'Clever', 'Cosmic', 'Curious',
    'Dapper', 'Daring', 'Dreamy', 'Eager', 'Fancy', 'Fearless', 'Gentle', 'Golden', 'Grand', 'Happy',
    'Humble', 'Jolly', 'Keen', 'Kind', 'Lively', 'Lucky', 'Mellow', 'Merry', 'Mighty', 'Nimble',
    'Noble', 'Plucky', 'Quick', 'Quiet', 'Snappy', 'Sunny', 'Swift', 'Wise', 'Witty', 'Zesty'
  ];
  -- Drawn apart: in the query below, PostgreSQL would reuse the sort key's random(), which is the least of all.
  adjective constant text := adjectives[1 + floor(random() * cardinality(adjectives))];
begin
  -- A name decides nothing in a game, so it does not spend one of core's draws.
  select adjective || ' ' || i.animal, i.icon
  into alias, icon
  from identity.icons i
  order by random()
  limit 1;
end
$$;

comment on function identity.draw_look is 'A random alias, such as Plucky Otter, with the icon of its animal.';
