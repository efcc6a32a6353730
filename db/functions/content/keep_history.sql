create or replace function content.keep_history() returns trigger
language plpgsql volatile as $$
begin
  if tg_table_name = 'audit' and tg_op = 'DELETE' then
    if old.at < content.audit_horizon() then
      return old;
    end if;
  end if;
  raise exception '%.% is append-only', tg_table_schema, tg_table_name using errcode = 'restrict_violation';
end;
$$;

comment on function content.keep_history is
'Makes the audit and the versions of pairs append-only, and keeps pairs and categories from being deleted, for the
owner too. An audit entry may go after a year.';

create or replace trigger keep_rows before update or delete on content.audit
for each row execute function content.keep_history();
create or replace trigger keep_table before truncate on content.audit
execute function content.keep_history();
create or replace trigger keep_rows before update of id or delete or truncate on content.categories
execute function content.keep_history();
create or replace trigger keep_rows before update of id, category_id or delete or truncate on content.pairs
execute function content.keep_history();
create or replace trigger keep_rows before update or delete or truncate on content.pair_versions
execute function content.keep_history();
