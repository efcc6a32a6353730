create or replace view inspect.rematch_chains as
with recursive chain as (
  select s.root_id, s.source_id, s.game_id, 1 as rematch_number
  from rematch.successors as s where s.source_id = s.root_id
  union all
  select s.root_id, s.source_id, s.game_id, chain.rematch_number + 1
  from rematch.successors as s inner join chain on s.source_id = chain.game_id
)

select c.root_id, c.rematch_number, c.source_id, c.game_id, g.created_at, g.phase, g.winner, g.termination
from chain as c
inner join chess.games as g on c.game_id = g.id;

comment on view inspect.rematch_chains is 'Every rematch, numbered from the first game of its chain, with its result.';
