create or replace function chess.visit_seek(seek_id uuid, moment timestamptz) returns void
language plpgsql volatile as $$
begin
  update chess.seek_visits v set seen_at = greatest(v.seen_at, moment) where v.seek_id = visit_seek.seek_id;
  if not found then
    insert into chess.seek_visits (seek_id, seen_at)
    select s.id, moment from chess.seeks s where s.id = visit_seek.seek_id for key share
    on conflict do nothing;
  end if;
end;
$$;

comment on function chess.visit_seek is
'Notes that a seek''s creator is still there. It leaves the seek alone, since even a lock on its row is logged.';
