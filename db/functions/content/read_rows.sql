create or replace function content.read_rows(file text []) returns setof content.entry
language plpgsql stable as $$
declare
  cells text [];
  checked integer := 0;
begin
  foreach cells slice 1 in array file loop
    if cells[2] is null then
      return next content.check_draft(
        cells[1]::integer, cells[3], (cells[4], cells[5], string_to_array(cells[6], '|'), cells[7:9]), true
      );
    else
      return next (cells[1], null, null, null, null, null, cells[2:2])::content.entry;
    end if;
    checked := checked + 1;
    if checked % 10000 = 0 then
      raise info 'Checked % of % rows', checked, array_length(file, 1);
    end if;
  end loop;
end;
$$;

comment on function content.read_rows is
'The entries of a file, with progress as INFO messages. A row is its number, what kept it from being split into cells
(usually null), and then category, prompt, answer, alternatives and the three hints.';
