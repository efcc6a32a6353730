create or replace function content.import_catalog(file text [], dry_run boolean, command content.command default null)
returns core.reply
language plpgsql volatile
set work_mem = '128MB' set jit = off set plan_cache_mode = force_generic_plan set enable_nestloop = off as $$
declare
  entries constant content.entry [] := array(select e from content.read_rows(file) e);
  problems json;
  found_in record;
  audit_id uuid;
begin
  perform content.lock_catalog();
  select json_agg(json_build_object('row', p.line, 'message', p.message) order by p.line, p.ordinality) into problems
  from content.problems(entries, 'row') with ordinality p;
  if problems is not null then
    return core.refuse(
      400, 'VALIDATION_ERROR', 'The file has problems, so nothing was imported.',
      json_build_object('problems', problems)
    );
  end if;

  select
    count(*) filter (where p.pair_id is null) as added,
    count(*) filter (where p.pair_id is not null and not p.same) as changed,
    count(*) filter (where p.same) as unchanged,
    (select count(*) from content.pairs) - count(p.pair_id) as unmentioned,
    count(*) filter (where p.pair_retired or p.category_retired) as retired,
    array(select n.name from content.new_categories(entries) n order by n.key) as categories
  into found_in from content.places(entries) p;

  if not dry_run and found_in.added + found_in.changed > 0 then
    raise info 'Writing % pairs', found_in.added + found_in.changed;
    perform content.store(entries);
    audit_id := content.record_audit(
      command, 'import', 'catalog', null, format('%s added, %s changed', found_in.added, found_in.changed)
    );
  end if;
  return core.ok(json_build_object(
    'dryRun', dry_run, 'added', found_in.added, 'changed', found_in.changed, 'unchanged', found_in.unchanged,
    'unmentioned', found_in.unmentioned, 'stillRetired', found_in.retired, 'newCategories', found_in.categories,
    'auditId', audit_id
  ));
end;
$$;

comment on function content.import_catalog is
'Brings the rows of a file into the catalog, all or none, and reports what it did or every problem. It retires nothing
and restores nothing: an old file does not undo a moderator''s retirement.';
