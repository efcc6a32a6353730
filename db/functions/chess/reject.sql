create or replace function chess.reject(game chess.games, seat chess.seat, reason text, moment timestamptz)
returns core.reply
language plpgsql volatile as $$
begin
  perform chess.save(chess.emit(game, 'Rejected', json_build_object('seat', seat, 'reason', reason), moment));
  return core.refuse(422, 'rejected');
end;
$$;

comment on function chess.reject is
'Answers an illegal command. It takes a version, because clients drop a frame without one.';
