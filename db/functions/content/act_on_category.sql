create or replace function content.act_on_category(
  command content.command, category_id uuid, action text, expected_version integer
) returns core.reply
language plpgsql volatile as $$
declare
  category content.categories;
  refusal core.reply;
begin
  perform content.lock_catalog();
  select * into category from content.categories c where c.id = category_id;
  refusal := coalesce(
    content.refuse_decision(
      command, action, expected_version, case when found then content.category_view(category) end
    ),
    case when action = 'retire' then content.refuse_to_empty(category.playable_pairs) end
  );
  if refusal.status is not null then
    return refusal;
  end if;
  update content.categories c set retired = not c.retired, version = c.version + 1 where c.id = category_id
  returning * into category;
  return core.ok(json_build_object(
    'category', content.category_view(category),
    'auditId', content.record_audit(
      command, action, 'category', category_id, category.name, content.standing(not category.retired),
      content.standing(category.retired)
    )
  ));
end;
$$;

comment on function content.act_on_category is 'Retires or restores a whole category. Its pairs keep their standing.';
