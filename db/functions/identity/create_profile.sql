create or replace function identity.create_profile(kind identity.kind, nickname text) returns uuid
language plpgsql volatile as $$
declare
  profile_id constant uuid := core.new_id();
begin
  insert into identity.profiles (id, kind, nickname, alias, icon, listed, created_at)
  select profile_id, kind, nickname, look.alias, look.icon, kind = 'account', core.now()
  from identity.draw_look() look;
  return profile_id;
end
$$;

comment on function identity.create_profile is
  'Makes a profile with a generated alias. Accounts start on the Wordpairs leaderboard, and guests off it.';
