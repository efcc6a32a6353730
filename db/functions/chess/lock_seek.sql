create or replace function chess.lock_seek(seek_id uuid) returns chess.seeks
language plpgsql volatile as $$
declare
  seek chess.seeks;
  ends_at timestamptz;
  moment timestamptz;
begin
  select * into seek from chess.seeks s where s.id = seek_id for update;
  ends_at := chess.seek_ends_at(seek);
  moment := core.now_for_deadline(ends_at);
  if ends_at <= moment then
    if chess.wake_seek(seek_id, moment) is null then
      return null;
    end if;
  end if;
  return seek;
end;
$$;

comment on function chess.lock_seek is 'A seek, locked. Null if it is gone or overdue.';
