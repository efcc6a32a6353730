create or replace function content.is_party(subject content.cases, actor uuid, party content.party) returns boolean
language plpgsql stable as $$
declare
  own constant boolean := subject.proposer_id is not distinct from actor
    or exists (select from content.nominations n where (n.case_id, n.profile_id) = (subject.id, actor));
begin
  return case party
    when 'proposer' then own
    when 'moderator' then identity.has_role(actor, 'moderator')
    when 'other moderator' then not own and identity.has_role(actor, 'moderator')
    when 'other senior' then
      not own and subject.reviewer_id is distinct from actor and identity.has_role(actor, 'senior-moderator')
  end;
end;
$$;

comment on function content.is_party is
'Whether someone is that party to a case. Each nominator of a word proposed it.';
