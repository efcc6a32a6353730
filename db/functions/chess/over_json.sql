create or replace function chess.over_json(game chess.games) returns json
language sql stable as $$
  select json_build_object(
    'result', case
      when game.winner is null then '{"Draw":{}}'
      else json_build_object('Win', json_build_object('side', game.winner))
    end,
    'termination', game.termination
  );
$$;

comment on function chess.over_json is 'A result on the wire.';
