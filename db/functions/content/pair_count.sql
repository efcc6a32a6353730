create or replace function content.pair_count(kind content.case_kind) returns integer
language sql immutable as $$
  select case kind when 'suggestion' then 3 else 1 end;
$$;

comment on function content.pair_count is 'How many pairs a case of this kind brings into the catalog.';
