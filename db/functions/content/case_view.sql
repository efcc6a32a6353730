create or replace function content.case_view(subject content.cases, viewer uuid) returns json
language plpgsql stable as $$
declare
  moderator constant boolean := content.is_party(subject, viewer, 'moderator');
begin
  return json_build_object(
    'id', subject.id, 'kind', subject.kind, 'state', subject.state, 'version', subject.version, 'title', subject.title,
    'own', content.is_party(subject, viewer, 'proposer'),
    'nominators', (select count(*) from content.nominations n where n.case_id = subject.id),
    'proposer', content.person(subject.proposer_id), 'proposed', subject.proposed,
    'reviewer', case when moderator then content.person(subject.reviewer_id) end,
    'reviewReason', subject.review_reason, 'appealReason', subject.appeal_reason,
    'resolutionReason', subject.resolution_reason, 'pairCount', content.pair_count(subject.kind),
    'curated', case when moderator and subject.curated is not null then
      json_build_object('category', subject.curated_category, 'pairs', subject.curated)
    end,
    'allowedActions', content.allowed_actions(subject, viewer),
    'createdAt', core.iso(subject.created_at), 'updatedAt', core.iso(subject.updated_at)
  );
end;
$$;

comment on function content.case_view is
'A case for one viewer. A proposer learns neither who decided nor the curated pairs, which they may yet be asked.';
