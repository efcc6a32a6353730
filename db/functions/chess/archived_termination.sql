create or replace function chess.archived_termination(game chess.games) returns text
language sql immutable as $$
  select case game.termination
    when 'KingCaptured' then 'king_captured'
    when 'Resign' then 'resign'
    when 'Timeout' then 'timeout'
    when 'Draw' then 'draw_agreement'
    when 'Aborted' then 'aborted'
  end;
$$;

comment on function chess.archived_termination is 'The termination as history has it.';
