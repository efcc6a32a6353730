create or replace function chess.drop_seek(seek_id uuid) returns void
language plpgsql volatile as $$
begin
  delete from chess.seeks s where s.id = seek_id;
  perform chess.announce_seek(seek_id);
end;
$$;

comment on function chess.drop_seek is 'Deletes a locked seek.';
