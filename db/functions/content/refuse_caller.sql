create or replace function content.refuse_caller(actor uuid, role identity.role) returns core.reply
language plpgsql stable as $$
begin
  if actor is null then
    return identity.refuse_anonymous();
  elsif role is not null and not identity.has_role(actor, role) then
    return core.refuse(403, 'NOT_AUTHORIZED', 'Only a moderator may do this.');
  end if;
  return null;
end;
$$;

comment on function content.refuse_caller is 'Refuses a caller who is nobody, or lacks the role if one is named.';
