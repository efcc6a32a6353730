create or replace function chess.refuse_seek(seek chess.seeks) returns core.reply
language sql stable as $$
  select case
    when seek.id is null then core.refuse(404, 'not_found', 'That seek is gone.')
    else core.refuse(409, 'seek_taken', 'That seek has been accepted already.')
  end;
$$;

comment on function chess.refuse_seek is 'The answer about a seek that is not open.';
