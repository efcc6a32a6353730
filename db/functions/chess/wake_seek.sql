create or replace function chess.wake_seek(seek_id uuid, horizon timestamptz) returns timestamptz
language plpgsql volatile as $$
declare
  seek chess.seeks;
  ends_at timestamptz;
begin
  select * into seek from chess.seeks s where s.id = seek_id for update;
  ends_at := case when found then chess.seek_ends_at(seek) end;
  if ends_at <= horizon then
    perform chess.drop_seek(seek_id);
    return null;
  end if;
  return ends_at;
end;
$$;

comment on function chess.wake_seek is 'The sweep''s handler for a seek.';
