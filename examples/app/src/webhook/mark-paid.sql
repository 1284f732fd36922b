-- The provider delivers an event at least once, and may deliver it after a refund.
update orders
set status = 'paid', paid_cents = $2
where id = $1 and status = 'pending'
