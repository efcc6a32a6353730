create or replace function content.unspent_solves(actor uuid, solves uuid []) returns uuid []
language sql stable as $$
  select array(select unnest(solves) except select n.round_id from content.nominations n where n.profile_id = actor);
$$;

comment on function content.unspent_solves is
'Those of a player''s solves without a hint that still earn a nomination.';
