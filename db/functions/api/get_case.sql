create or replace function api.get_case(session uuid, case_id uuid) returns core.reply
language plpgsql volatile security definer set search_path = pg_catalog, pg_temp as $$
declare
  actor constant uuid := identity.profile_of(session);
  subject constant content.cases := (select c from content.cases c where c.id = case_id);
begin
  return coalesce(content.refuse_caller(actor, null), case
    when subject.id is not null
      and (content.is_party(subject, actor, 'proposer') or content.is_party(subject, actor, 'moderator'))
      then core.ok(content.case_view(subject, actor))
    else core.refuse(404, 'NOT_FOUND', 'There is no such case.')
  end);
end;
$$;

comment on function api.get_case is 'One case, for those who proposed it and for moderators.';
