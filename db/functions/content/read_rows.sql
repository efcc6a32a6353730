create or replace function content.read_rows(file json) returns setof content.entry
language plpgsql stable as $$
declare
  cells record;
  checked integer := 0;
begin
  for cells in
    select * from json_to_recordset(file) as (
      line integer, problem text, category text, prompt text, answer text, alternatives text [], hints text []
    )
  loop
    if cells.problem is null then
      return next content.check_draft(
        cells.line, cells.category, (cells.prompt, cells.answer, cells.alternatives, cells.hints), true
      );
    else
      return next (cells.line, null, null, null, null, null, array[cells.problem])::content.entry;
    end if;
    checked := checked + 1;
    if checked % 10000 = 0 then
      raise info 'Checked % rows', checked;
    end if;
  end loop;
end;
$$;

comment on function content.read_rows is
'The entries of a file, with progress as INFO messages. A row that could not be split into cells brings its `problem`.';
