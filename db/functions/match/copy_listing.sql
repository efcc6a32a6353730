create or replace function match.copy_listing(profile uuid) returns void
language plpgsql volatile as $$
begin
  -- The row is made even before a first match, so that one finishing at this instant cannot store the old choice.
  insert into match.records (profile_id, listed) select label.id, label.listed from identity.label(profile) label
  on conflict (profile_id) do update set listed = excluded.listed;
end;
$$;

comment on function match.copy_listing is
'Brings the leaderboard in line with a profile''s choice. Call it when that changes.';
