create or replace function lobby.note_presence(member lobby.members, moment timestamptz) returns void
language plpgsql volatile as $$
declare
  needed constant timestamptz := moment + (lobby.rules()).absence_time;
begin
  if member.present_until < needed then
    update lobby.members m set present_until = needed + (lobby.rules()).presence_slack
    where (m.room_id, m.profile_id) = (member.room_id, member.profile_id) and m.present_until < needed;
  end if;
end;
$$;

comment on function lobby.note_presence is
'Keeps a member for two more minutes. It writes a little ahead, so that the next few seconds of reads write nothing.';
