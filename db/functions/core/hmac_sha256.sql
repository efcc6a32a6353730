create or replace function core.hmac_sha256(key bytea, message bytea) returns bytea
language plpgsql immutable strict as $$
declare
  block constant bit(512) := ('x' || encode(key, 'hex'))::bit(512);
  inner_pad constant bit(512) := ('x' || repeat('36', 64))::bit(512);
  outer_pad constant bit(512) := ('x' || repeat('5c', 64))::bit(512);
begin
  assert length(key) <= 64;
  -- bit_send puts four bytes of length in front.
  return sha256(substr(bit_send(block # outer_pad), 5) || sha256(substr(bit_send(block # inner_pad), 5) || message));
end;
$$;

comment on function core.hmac_sha256 is 'HMAC (RFC 2104) for a key of up to 64 bytes, so that pgcrypto is not needed.';
