create or replace function content.check_draft(line integer, category text, draft content.draft, complete boolean)
returns content.entry
language plpgsql stable as $$
declare
  name constant text := content.tidy(category);
  name_key constant text := content.fold(name);
  prompt constant text := content.tidy(draft.prompt);
  prompt_key constant text := content.fold(prompt);
  answer constant text := content.tidy(draft.answer);
  accepted text [] := array[content.fold(answer)];
  alternatives text [] := array[]::text [];
  hints text [] := array[]::text [];
  words text;
  problems text [] := array[
    content.text_problem('The category', name, 60, name_key),
    content.text_problem('The prompt', prompt, 200, prompt_key),
    content.text_problem('The answer', answer, 100, accepted[1]),
    case when cardinality(draft.alternatives) > 30 then 'There are more than 30 alternatives.' end
  ];
begin
  foreach words in array coalesce(draft.alternatives[:30], '{}') loop
    words := content.tidy(words);
    continue when words = '';
    alternatives := alternatives || words;
    accepted := accepted || content.fold(words);
    problems := problems || coalesce(
      content.text_problem('An alternative', words, 100, accepted[cardinality(accepted)]),
      case when strpos(words, '|') > 0 then 'An alternative contains "|", which separates alternatives in a file.' end
    );
  end loop;
  foreach words in array coalesce(draft.hints[:4], '{}') loop
    hints := hints || content.tidy(words);
  end loop;
  problems := array_remove(problems || content.hint_problems(hints, accepted[1], complete), null);
  return (line, name, name_key, prompt_key, (prompt, answer, alternatives, hints)::content.draft, accepted, problems);
end;
$$;

comment on function content.check_draft is
'Tidies, folds and checks one pair. Everything that enters the catalog passes here. Only a `complete` one needs hints.';
