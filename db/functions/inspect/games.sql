create or replace view inspect.games as
select
  g.id, g.origin, g.time_control, g.rated, g.phase, g.active_seat, g.roll_number as turns_played,
  g.created_at, g.absent_since, g.paused_until, g.due_at, g.ended_at, g.winner, g.termination
from chess.games as g;

comment on view inspect.games is 'Every Dice Chess game, without its seeds and its players.';
