create or replace function chess.announce_seek(seek_id uuid) returns void
language plpgsql volatile as $$
begin
  perform core.announce(seek_id);
  perform core.announce('00000000-0000-0000-0000-000000005eec'); -- the list
end;
$$;

comment on function chess.announce_seek is
'Wakes the streams of a seek that came, went or was matched, and those of the list.';
